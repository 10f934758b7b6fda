package jvmlab.lab.layout.hprof;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import org.jspecify.annotations.Nullable;

/**
 * All that the size of a dumped heap depends on. It holds no value of the program's.
 *
 * @param classes every class that was loaded, each of which has a {@code Class} object too
 * @param stacks the words that follow the fields of the stack chunks, by the bytes of a reference
 * @param fillerBytes of the int arrays that nothing refers to, which are left out of {@code arrays}
 * @param unreferenced about how many instances nothing refers to
 * @param widths null if the dump does not show them
 */
public record Census(
        List<DumpedClass> classes,
        List<ArrayType> arrays,
        Map<Integer, Lengths> stacks,
        long fillerBytes,
        long instances,
        long unreferenced,
        @Nullable Widths widths) {

    /**
     * A class. Two of one name are two of these.
     *
     * @param name in the JVM's internal form
     * @param superclass its place among the classes, or -1
     * @param ofJdk whether the boot loader has defined it
     */
    public record DumpedClass(
            String name, int superclass, boolean ofJdk, List<Field> fields, List<FieldType> statics, long instances) {
        public boolean isStackChunk() {
            return ofJdk && name.equals(ReferencePass.STACK_CHUNK);
        }
    }

    public record Field(String name, FieldType type) {}

    /** {@code name} is in the JVM's internal form, such as [I. */
    public record ArrayType(String name, FieldType element, Lengths lengths) {}

    /** The bytes of an object's header, of a reference and of the alignment in the JVM that was dumped. */
    public record Widths(int header, int reference, int alignment) {}

    /** Whether the file starts as a dump does, once it is unpacked. */
    public static boolean isDump(Path file) {
        try (InputStream in = DumpInput.open(file)) {
            return new String(in.readNBytes(DumpPass.MAGIC.length()), UTF_8).equals(DumpPass.MAGIC);
        } catch (IOException e) {
            throw new InputException("Cannot read " + file + ": " + e, e);
        }
    }

    /**
     * Throws {@link InputException} if the file is not a whole dump.
     *
     * @param halfway gets the classes and the widths as soon as they are known, so that other work can start on them
     */
    public static Census of(Path file, BiConsumer<List<DumpedClass>, @Nullable Widths> halfway) {
        var counted = new CountingPass();
        counted.read(file);
        var named =
                new ReferencePass(counted, names -> halfway.accept(classes(counted, names), widths(counted, names)));
        named.read(file);

        long[] fillers = counted.intArrays.weightsOfUnreferenced().toArray();
        List<ArrayType> arrays = new ArrayList<>();
        counted.primitiveArrays.forEach((element, lengths) -> {
            LongStream.of(fillers).filter(_ -> element == FieldType.INT).forEach(length -> lengths.add(length, -1));
            arrays.add(new ArrayType("[" + element.type().getDescriptor(), element, lengths));
        });
        counted.classes.forEach(type -> Stream.ofNullable(type.arrays)
                .forEach(lengths -> arrays.add(new ArrayType(named.name(type.name), FieldType.REFERENCE, lengths))));
        return new Census(
                classes(counted, named),
                arrays,
                named.stacks,
                LongStream.of(fillers).sum() * Integer.BYTES,
                counted.instances,
                counted.sample.weightsOfUnreferenced().count() * counted.sample.leastWeight(),
                widths(counted, named));
    }

    private static List<DumpedClass> classes(CountingPass counted, ReferencePass named) {
        return counted.classes.stream()
                .map(type -> dumped(type, counted, named))
                .toList();
    }

    private static DumpedClass dumped(CountingPass.Counts type, CountingPass counted, ReferencePass named) {
        ClassDump dump = Objects.requireNonNullElse(type.dump, new ClassDump(0, 0, 0, List.of(), List.of()));
        return new DumpedClass(
                named.name(type.name),
                counted.numberOf(dump.superclass()),
                dump.loader() == 0,
                dump.fields().stream()
                        .map(field -> new Field(named.name(field.name()), field.type()))
                        .toList(),
                // The dump adds some of the JVM's own references as if they were static fields, under names such as
                // <init_lock>.
                dump.statics().stream()
                        .filter(field -> !named.name(field.name()).startsWith("<"))
                        .map(ClassDump.Member::type)
                        .toList(),
                type.instances);
    }

    /** The constants of Unsafe describe the JVM's arrays, and the addresses of the objects show their alignment. */
    private static @Nullable Widths widths(CountingPass counted, ReferencePass named) {
        Map<String, Long> constants = new HashMap<>();
        counted.classes.stream()
                .filter(type -> named.name(type.name).matches("(sun|jdk/internal)/misc/Unsafe"))
                .flatMap(type -> Stream.ofNullable(type.dump))
                .flatMap(dump -> dump.statics().stream())
                .forEach(constant -> constants.merge(named.name(constant.name()), constant.value(), Math::max));
        long firstInt = constants.getOrDefault("ARRAY_INT_BASE_OFFSET", 0L);
        long reference = constants.getOrDefault("ARRAY_OBJECT_INDEX_SCALE", 0L);
        // The length stands between the header and the first element, and some JDKs pad it to 8 bytes.
        return firstInt == 0 || reference == 0
                ? null
                : new Widths((int) Math.min(2 * Long.BYTES, firstInt - Integer.BYTES), (int) reference, (int)
                        Long.lowestOneBit(counted.addressBits));
    }
}
