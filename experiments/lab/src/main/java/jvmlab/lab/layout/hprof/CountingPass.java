package jvmlab.lab.layout.hprof;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import jvmlab.lab.InputException;
import org.jspecify.annotations.Nullable;

/** The first pass: which classes there are, and how many objects of each. */
final class CountingPass extends DumpPass {
    static final int MOST_CLASSES = 500_000;

    /** A class, with what has been counted of it. */
    static final class Counts {
        long name;

        @Nullable
        ClassDump dump;

        long instances;

        @Nullable
        Lengths arrays;
    }

    private final IdIndex index = new IdIndex();
    final List<Counts> classes = new ArrayList<>();
    final Map<FieldType, Lengths> primitiveArrays = new EnumMap<>(FieldType.class);

    /** A dump shows the fillers with which a collector plugs unused space as int arrays. Nothing refers to those. */
    final Watched intArrays = new Watched(100_000);

    /** Every n-th instance, for an n that doubles as the dump goes on. */
    final Watched sample = new Watched(2_000);

    long instances;

    /** Each bit that is set in the address of some instance. */
    long addressBits;

    Counts of(long classId) {
        int number = index.add(classId);
        if (number == classes.size()) {
            if (number == MOST_CLASSES) {
                throw new InputException(
                        "The dump has more than the limit of " + MOST_CLASSES + " classes, or is damaged.");
            }
            classes.add(new Counts());
        }
        return classes.get(number);
    }

    /** The place of a class in {@link #classes}, or -1. */
    int numberOf(long classId) {
        return index.find(classId);
    }

    @Override
    void className(long classId, long name) {
        of(classId).name = name;
    }

    @Override
    void type(ClassDump type) {
        of(type.id()).dump = type;
    }

    @Override
    void instance(long id, long classId, DumpInput in, int bytes) {
        of(classId).instances++;
        addressBits |= id;
        sample.offer(id, Long.lowestOneBit(++instances));
    }

    @Override
    void objectArray(long id, long classId, DumpInput in, long length) throws IOException {
        Counts type = of(classId);
        if (type.arrays == null) {
            type.arrays = new Lengths();
        }
        type.arrays.add(length, 1);
        in.skip(length * in.idSize());
    }

    @Override
    void primitiveArray(long id, FieldType element, long length) {
        primitiveArrays.computeIfAbsent(element, _ -> new Lengths()).add(length, 1);
        if (element == FieldType.INT) {
            intArrays.offer(id, length);
        }
    }
}
