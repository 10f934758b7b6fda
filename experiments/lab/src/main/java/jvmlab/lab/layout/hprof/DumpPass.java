package jvmlab.lab.layout.hprof;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import jvmlab.lab.InputException;

/** One reading of a dump from start to end. A method that is given the input may look at what comes next, but not pass it. */
abstract class DumpPass {
    static final String MAGIC = "JAVA PROFILE ";

    private static final int STRING = 0x01;
    private static final int LOAD_CLASS = 0x02;
    private static final int HEAP = 0x0C;
    private static final int HEAP_SEGMENT = 0x1C;
    private static final int HEAP_END = 0x2C;
    private static final int CLASS = 0x20;
    private static final int INSTANCE = 0x21;
    private static final int OBJECT_ARRAY = 0x22;
    private static final int PRIMITIVE_ARRAY = 0x23;

    void string(long id, DumpInput in, int length) throws IOException {}

    void className(long classId, long name) {}

    /** Called before each part of the heap. The names have all come by then. */
    void heapGoesOn() {}

    void root(long id) {}

    abstract void type(ClassDump type) throws IOException;

    abstract void instance(long id, long classId, DumpInput in, int bytes) throws IOException;

    /** Unlike the others, this has to pass the elements. */
    abstract void objectArray(long id, long classId, DumpInput in, long length) throws IOException;

    void primitiveArray(long id, FieldType element, long length) {}

    /** Throws {@link InputException} if the file is not a whole dump. */
    final void read(Path file) {
        try (var in = new DumpInput(file)) {
            header(file, in);
            boolean whole = false;
            while (!in.atEnd()) {
                int tag = in.u1();
                in.skip(Integer.BYTES);
                long end = in.u4() + in.position();
                if (whole && (tag == HEAP || tag == HEAP_SEGMENT)) {
                    throw new InputException(file + " holds more than one heap dump.");
                }
                record(tag, in, end);
                in.skip(end - in.position());
                whole |= tag == HEAP || tag == HEAP_END;
            }
            if (!whole) {
                throw new EOFException();
            }
        } catch (EOFException e) {
            throw new InputException(
                    file + " is cut off: it ends before its heap does. Was the disk full, or the copy unfinished?", e);
        } catch (IOException | ArithmeticException e) {
            throw new InputException(
                    "Cannot read the heap dump " + file + ", which may be damaged: " + e.getMessage() + ".", e);
        }
    }

    private static void header(Path file, DumpInput in) throws IOException {
        String version = in.text(MAGIC.length() + "1.0.2\0".length());
        if (!version.matches(MAGIC + "1\\.0\\.[12]\0")) {
            throw new InputException(file + " is not a heap dump of HotSpot, but of Android or another JVM.");
        }
        in.skip(version.length());
        long idSize = in.u4();
        if (idSize != Integer.BYTES && idSize != Long.BYTES) {
            throw new IOException("its ids have " + idSize + " bytes");
        }
        in.useIdsOf((int) idSize);
        in.skip(Long.BYTES);
    }

    private void record(int tag, DumpInput in, long end) throws IOException {
        switch (tag) {
            case STRING -> string(in.id(), in, Math.toIntExact(end - in.position()));
            case LOAD_CLASS -> {
                in.skip(Integer.BYTES);
                long classId = in.id();
                in.skip(Integer.BYTES);
                className(classId, in.id());
            }
            case HEAP, HEAP_SEGMENT -> {
                heapGoesOn();
                while (in.position() < end) {
                    heapRecord(in);
                }
            }
            default -> {}
        }
    }

    private void heapRecord(DumpInput in) throws IOException {
        int tag = in.u1();
        if (tag == CLASS) {
            type(ClassDump.read(in));
            return;
        }
        long id = in.id();
        switch (tag) {
            case INSTANCE -> {
                in.require(2 * Integer.BYTES + in.idSize());
                long classId = in.idAt(Integer.BYTES);
                int bytes = in.intAt(Integer.BYTES + in.idSize());
                in.skip(2 * Integer.BYTES + in.idSize());
                instance(id, classId, in, bytes);
                in.skip(bytes);
            }
            case OBJECT_ARRAY -> {
                in.skip(Integer.BYTES);
                long length = in.u4();
                objectArray(id, in.id(), in, length);
            }
            case PRIMITIVE_ARRAY -> {
                in.skip(Integer.BYTES);
                long length = in.u4();
                FieldType element = FieldType.numbered(in.u1());
                primitiveArray(id, element, length);
                in.skip(length * element.bytes(in.idSize()));
            }
            default -> {
                in.skip(afterRoot(tag, in.idSize()));
                root(id);
            }
        }
    }

    /** The bytes that follow the id of each kind of root, and say where it is held. */
    private static int afterRoot(int tag, int idSize) throws IOException {
        return switch (tag) {
            case 0xFF, 0x05, 0x07 -> 0;
            case 0x01 -> idSize;
            case 0x04, 0x06 -> Integer.BYTES;
            case 0x02, 0x03, 0x08 -> 2 * Integer.BYTES;
            default -> throw new IOException("no record of a heap has the tag " + tag);
        };
    }
}
