package jvmlab.lab.layout.hprof;

import java.io.IOException;
import java.util.List;
import org.objectweb.asm.Type;

/** The types of fields and elements, in the order of their numbers in a dump. */
public enum FieldType {
    REFERENCE("Ljava/lang/Object;", 0),
    BOOLEAN("Z", 1),
    CHAR("C", 2),
    FLOAT("F", 4),
    DOUBLE("D", 8),
    BYTE("B", 1),
    SHORT("S", 2),
    INT("I", 4),
    LONG("J", 8);

    private static final List<FieldType> ALL = List.of(values());

    private final String descriptor;
    private final int bytes;

    FieldType(String descriptor, int bytes) {
        this.descriptor = descriptor;
        this.bytes = bytes;
    }

    static FieldType numbered(int number) throws IOException {
        if (number != 2 && (number < 4 || number > 11)) {
            throw new IOException("no type has the number " + number);
        }
        return ALL.get(number == 2 ? 0 : number - 3);
    }

    public Type type() {
        return Type.getType(descriptor);
    }

    /** Its width, where a reference has {@code reference} bytes. */
    public int bytes(int reference) {
        return this == REFERENCE ? reference : bytes;
    }
}
