package jvmlab.lab.layout.hprof;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** The bytes of a dump, gzipped or not, from start to end. Each method throws {@link EOFException} where they end too soon. */
final class DumpInput implements Closeable {
    /** Holds the largest instance: 65,535 fields of 8 bytes in each of several classes. */
    private static final int BUFFER = 4 << 20;

    private static final int READ_AT_ONCE = 256 << 10;

    private final InputStream in;
    private final byte[] bytes = new byte[BUFFER];
    private final ByteBuffer numbers = ByteBuffer.wrap(bytes);
    private int next;
    private int end;

    /** The bytes that came before those in the buffer. */
    private long before;

    private int idSize = Long.BYTES;

    DumpInput(Path file) throws IOException {
        in = open(file);
    }

    static InputStream open(Path file) throws IOException {
        try (InputStream start = Files.newInputStream(file)) {
            boolean gzipped = (start.read() | start.read() << 8) == GZIPInputStream.GZIP_MAGIC;
            return gzipped
                    ? new GZIPInputStream(
                            new BufferedInputStream(Files.newInputStream(file), READ_AT_ONCE), READ_AT_ONCE)
                    : Files.newInputStream(file);
        }
    }

    void useIdsOf(int size) {
        idSize = size;
    }

    int idSize() {
        return idSize;
    }

    long position() {
        return before + next;
    }

    boolean atEnd() throws IOException {
        return next == end && !fill(1);
    }

    /** Makes so many bytes available to the methods that take an offset. */
    void require(int count) throws IOException {
        if (end - next < count && !fill(count)) {
            throw new EOFException();
        }
    }

    private boolean fill(int count) throws IOException {
        if (count > BUFFER) {
            throw new IOException("an object or a name has " + count + " bytes");
        }
        System.arraycopy(bytes, next, bytes, 0, end - next);
        before += next;
        end -= next;
        next = 0;
        end += in.readNBytes(bytes, end, Math.max(count, READ_AT_ONCE) - end);
        return end >= count;
    }

    void skip(long count) throws IOException {
        if (count < 0) {
            throw new IOException("a length is negative");
        }
        if (count <= end - next) {
            next += (int) count;
        } else {
            in.skipNBytes(count - (end - next));
            before = position() + count;
            next = 0;
            end = 0;
        }
    }

    int u1() throws IOException {
        require(1);
        return bytes[next++] & 0xFF;
    }

    int u2() throws IOException {
        return u1() << 8 | u1();
    }

    long u4() throws IOException {
        require(Integer.BYTES);
        next += Integer.BYTES;
        return Integer.toUnsignedLong(intAt(-Integer.BYTES));
    }

    long id() throws IOException {
        require(idSize);
        next += idSize;
        return idAt(-idSize);
    }

    int intAt(int offset) {
        return numbers.getInt(next + offset);
    }

    long idAt(int offset) {
        return idSize == Long.BYTES ? numbers.getLong(next + offset) : Integer.toUnsignedLong(intAt(offset));
    }

    /** The next bytes, without passing them. */
    String text(int length) throws IOException {
        require(length);
        return new String(bytes, next, length, UTF_8);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
