package jvmlab.driver;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import jvmlab.driver.api.Message;

/**
 * This JVM's end of its conversation with the lab, over stdin and stdout. A benchmark gets an empty stdin, and what it
 * prints goes to stderr. When stdin ends, as after {@code kill -9} of the lab, the JVM ends, even if a benchmark hangs.
 */
final class LabLink {
    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, US_ASCII));
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();
    private volatile boolean finished;

    LabLink() {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.err);
        Thread listener = new Thread("jvmlab-link") {
            @Override
            public void run() {
                listen();
            }
        };
        listener.setDaemon(true);
        listener.start();
    }

    private void listen() {
        try {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                requests.add(line);
            }
        } catch (IOException broken) {
            // The lab is gone, as it is at the end of the input.
        }
        if (finished) {
            System.exit(0);
        }
        Runtime.getRuntime().halt(1);
    }

    Message hear() throws InterruptedException {
        return Message.parse(requests.take());
    }

    /** In one write that starts a new line, because the JVM itself may be in the middle of printing one. */
    void tell(Message message) {
        try {
            out.write(("\n" + message.line() + "\n").getBytes(US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for the lab to close stdin, which is now an orderly exit in which the benchmark's shutdown hooks run. */
    void finish(Message last) throws InterruptedException {
        finished = true;
        tell(last);
        while (true) {
            requests.take();
        }
    }
}
