package jvmlab.lab.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;

/** A child JVM that stays alive, and exchanges lines over its stdin and stdout. */
public final class Conversation implements AutoCloseable {
    /** A program that prints in its loop must fill neither memory nor a disk, so only the end of its output is kept. */
    private static final int KEPT_CHARACTERS = 32 * 1024;

    /** Of both streams together. It holds all that -XX:+PrintInlining says of a large benchmark. */
    private static final int PRINTED_CHARACTERS = 4 << 20;

    private static final Duration LAST_OUTPUT = Duration.ofSeconds(1);

    private final Process process;
    private final BlockingQueue<Optional<String>> answers = new LinkedBlockingQueue<>();
    private final StringBuilder out = new StringBuilder();
    private final StringBuilder err = new StringBuilder();
    private final StringBuilder printed = new StringBuilder();
    private final List<Thread> readers;

    /** Starts the JVM in the current folder. {@code isAnswer} tells its lines for the caller from its other output. */
    public Conversation(Jdk jdk, List<String> arguments, Predicate<String> isAnswer) {
        try {
            process = ChildJvm.start(
                    ChildJvm.builder(jdk.java(), arguments, Path.of("").toAbsolutePath()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        readers = List.of(new Thread(() -> listen(isAnswer), "child-stdout"), new Thread(this::drain, "child-stderr"));
        for (Thread reader : readers) {
            reader.setDaemon(true);
            reader.start();
        }
    }

    private void listen(Predicate<String> isAnswer) {
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (isAnswer.test(line)) {
                    answers.add(Optional.of(line));
                } else if (!line.isEmpty()) {
                    keep(out, line + "\n");
                }
            }
        } catch (IOException closed) {
            // A stream that was closed under the reader means that the JVM has ended, as the end of its output does.
        }
        answers.add(Optional.empty());
    }

    private void drain() {
        try (BufferedReader errors = process.errorReader(UTF_8)) {
            char[] buffer = new char[8192];
            for (int count = errors.read(buffer); count >= 0; count = errors.read(buffer)) {
                keep(err, String.valueOf(buffer, 0, count));
            }
        } catch (IOException closed) {
            // The JVM has ended.
        }
    }

    private synchronized void keep(StringBuilder stream, String more) {
        append(stream, more, KEPT_CHARACTERS);
        append(printed, more, PRINTED_CHARACTERS);
    }

    private static void append(StringBuilder tail, String more, int kept) {
        if (tail.append(more).length() > 2 * kept) {
            tail.delete(0, tail.length() - kept - 1);
        }
    }

    /** What the JVM has printed beside its answers, or the last 4 MB of that. */
    public synchronized String printed() {
        int cut = printed.length() - PRINTED_CHARACTERS;
        return cut <= 0
                ? printed.toString()
                : "[It printed more than 4 MB. This is the end of that.]\n" + printed.substring(cut);
    }

    public void say(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException ended) {
            // The next call of hear() reports it.
        }
    }

    /** The next answer, or empty if the JVM has ended. */
    public Optional<String> hear(Duration patience) throws TimeoutException {
        try {
            Optional<String> line = answers.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
            if (line == null) {
                throw new TimeoutException();
            }
            return line;
        } catch (InterruptedException e) {
            throw ChildJvm.interrupted();
        }
    }

    /** Closes the JVM's stdin, which asks it to exit. */
    public void hangUp() {
        try {
            process.getOutputStream().close();
        } catch (IOException ended) {
            // It has exited already.
        }
    }

    /** Waits for the JVM to exit, and stops it if it takes longer than this. */
    public Exit end(Duration patience) {
        try {
            boolean exited = process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS);
            for (Thread reader : exited ? readers : List.<Thread>of()) {
                reader.join(LAST_OUTPUT.toMillis());
            }
            close();
            synchronized (this) {
                return new Exit(process.exitValue(), out.toString(), err.toString(), !exited);
            }
        } catch (InterruptedException e) {
            throw ChildJvm.interrupted();
        }
    }

    @Override
    public void close() {
        ChildJvm.stop(process);
    }
}
