package jvmlab.lab.layout.hprof;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a dump says of one class. Names are the ids of their strings.
 *
 * @param superclass 0 if it has none
 * @param loader 0 for the boot loader
 */
record ClassDump(long id, long superclass, long loader, List<Member> statics, List<Member> fields) {
    /** Only a static field has a {@code value} here. */
    record Member(long name, FieldType type, long value) {}

    static ClassDump read(DumpInput in) throws IOException {
        long id = in.id();
        in.skip(Integer.BYTES);
        long superclass = in.id();
        long loader = in.id();
        // Its signers, its protection domain, two reserved ids, and a size that is the dump's and not the JVM's.
        in.skip(4L * in.idSize() + Integer.BYTES);
        for (int constants = in.u2(); constants > 0; constants--) {
            in.skip(Short.BYTES);
            in.skip(FieldType.numbered(in.u1()).bytes(in.idSize()));
        }
        return new ClassDump(id, superclass, loader, members(in, true), members(in, false));
    }

    private static List<Member> members(DumpInput in, boolean withValues) throws IOException {
        List<Member> members = new ArrayList<>();
        for (int left = in.u2(); left > 0; left--) {
            long name = in.id();
            FieldType type = FieldType.numbered(in.u1());
            long value = 0;
            for (int bytes = withValues ? type.bytes(in.idSize()) : 0; bytes > 0; bytes--) {
                value = value << 8 | in.u1();
            }
            members.add(new Member(name, type, value));
        }
        return List.copyOf(members);
    }
}
