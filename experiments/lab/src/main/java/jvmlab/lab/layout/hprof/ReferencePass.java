package jvmlab.lab.layout.hprof;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The second pass, which knows the classes: their names, the sizes of stacks, and which watched objects are referred to. */
final class ReferencePass extends DumpPass {
    static final String STACK_CHUNK = "jdk/internal/vm/StackChunk";

    private final CountingPass counted;
    private @Nullable Consumer<ReferencePass> namesKnown;

    /** A bit for the hash of each watched id. It fits the processor's cache, and spares nearly all references a search. */
    private final long[] mayBeWatched = new long[1 << 14];

    private final Map<Long, String> names = new HashMap<>();
    private final @Nullable Offsets[] offsets;

    /** The words behind the fields of each stack chunk, by the bytes of a reference. */
    final Map<Integer, Lengths> stacks = Map.of(Integer.BYTES, new Lengths(), Long.BYTES, new Lengths());

    /** Where the values of an instance are in the dump. Only a stack chunk has a {@code stackSize}. */
    private static final class Offsets {
        int[] references = new int[0];
        int stackSize = -1;
        int bytes;
    }

    ReferencePass(CountingPass counted, Consumer<ReferencePass> namesKnown) {
        this.counted = counted;
        this.namesKnown = namesKnown;
        offsets = new Offsets[counted.classes.size()];
        LongStream.concat(counted.intArrays.close(), counted.sample.close())
                .mapToInt(ReferencePass::hash)
                .forEach(hash -> mayBeWatched[hash >>> 6] |= 1L << hash);
        // Most strings of a dump are the names and signatures of methods, which would fill the memory for nothing.
        for (CountingPass.Counts type : counted.classes) {
            names.put(type.name, "");
            Stream.ofNullable(type.dump)
                    .flatMap(dump -> Stream.concat(dump.statics().stream(), dump.fields().stream()))
                    .forEach(member -> names.put(member.name(), ""));
        }
    }

    String name(long id) {
        return names.getOrDefault(id, "");
    }

    @Override
    void string(long id, DumpInput in, int length) throws IOException {
        if (names.containsKey(id)) {
            names.put(id, in.text(Math.max(0, length)));
        }
    }

    @Override
    void heapGoesOn() {
        if (namesKnown != null) {
            namesKnown.accept(this);
            namesKnown = null;
        }
    }

    private static int hash(long id) {
        return (int) ((id * IdIndex.SCRAMBLE) >>> 44);
    }

    @Override
    void root(long id) {
        int hash = hash(id);
        if ((mayBeWatched[hash >>> 6] & 1L << hash) != 0) {
            counted.intArrays.reference(id);
            counted.sample.reference(id);
        }
    }

    @Override
    void type(ClassDump type) {
        root(type.loader());
        type.statics().stream()
                .filter(field -> field.type() == FieldType.REFERENCE)
                .forEach(field -> root(field.value()));
    }

    @Override
    void instance(long id, long classId, DumpInput in, int bytes) throws IOException {
        Offsets values = offsets(classId, in.idSize());
        if (values.bytes != bytes) {
            throw new IOException("an object does not have the fields of its class");
        }
        in.require(bytes);
        for (int offset : values.references) {
            root(in.idAt(offset));
        }
        if (values.stackSize >= 0) {
            long words = in.intAt(values.stackSize);
            // After the frames comes a bitmap, with a bit for each place that could hold a reference.
            stacks.forEach((reference, lengths) ->
                    lengths.add(words + Math.ceilDiv(words * Long.BYTES / reference, Long.SIZE), 1));
        }
    }

    @Override
    void objectArray(long id, long classId, DumpInput in, long length) throws IOException {
        for (long left = length; left > 0; left--) {
            root(in.id());
        }
    }

    private Offsets offsets(long classId, int idSize) throws IOException {
        int number = counted.numberOf(classId);
        Offsets known = number < 0 ? null : offsets[number];
        if (known == null) {
            known = new Offsets();
            IntStream.Builder references = IntStream.builder();
            for (ClassDump type : lineage(classId)) {
                for (ClassDump.Member field : type.fields()) {
                    if (field.type() == FieldType.REFERENCE) {
                        references.add(known.bytes);
                    } else if (name(field.name()).equals("size")
                            && name(counted.of(type.id()).name).equals(STACK_CHUNK)) {
                        known.stackSize = known.bytes;
                    }
                    known.bytes += field.type().bytes(idSize);
                }
            }
            known.references = references.build().toArray();
            offsets[number] = known;
        }
        return known;
    }

    /** A class and then its superclasses, which is the order of an instance's values. */
    private List<ClassDump> lineage(long classId) throws IOException {
        List<ClassDump> lineage = new ArrayList<>();
        for (long id = classId;
                id != 0 || lineage.isEmpty();
                id = lineage.getLast().superclass()) {
            ClassDump type = counted.numberOf(id) < 0 ? null : counted.of(id).dump;
            if (type == null || lineage.size() > offsets.length) {
                throw new IOException("the class of an object, or a superclass of that, is missing");
            }
            lineage.add(type);
        }
        return lineage;
    }
}
