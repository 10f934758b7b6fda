package jvmlab.lab.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import jvmlab.lab.InputException;
import jvmlab.lab.Progress;

/** Keeps runs apart. These are locks of the OS, so a run that is killed leaves none behind. */
public final class Lock implements AutoCloseable {
    private final FileChannel channel;

    private Lock(FileChannel channel) {
        this.channel = channel;
    }

    /** Creates the folder if need be, and refuses one that another run is writing to. */
    public static Lock onFolder(RunFolder folder) {
        try {
            Files.createDirectories(folder.path());
            var lock = new Lock(FileChannel.open(
                    folder.path().resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            if (lock.channel.tryLock() == null) {
                lock.close();
                throw new InputException(
                        "Another jvmlab is writing to " + folder.path() + ". Wait for it, or choose another --out.");
            }
            return lock;
        } catch (IOException e) {
            throw new InputException("Cannot write to " + folder.path() + " (" + e + "). Choose another --out.", e);
        }
    }

    /** Waits until no other run on this machine is measuring. */
    public static Lock onMachine(Progress progress) {
        Path file = Path.of(System.getProperty("java.io.tmpdir"), "jvmlab.lock");
        try {
            // Every user locks the same file. Linux refuses CREATE on another user's file in a shared folder.
            if (file.toFile().createNewFile()) {
                file.toFile().setWritable(true, false);
            }
            var lock = new Lock(FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS));
            if (lock.channel.tryLock() == null) {
                progress.note("Another jvmlab is measuring on this machine. Waiting for it to finish.");
                lock.channel.lock();
            }
            return lock;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot lock " + file, e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
