package jvmlab.lab.layout.heap;

import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jvmlab.lab.jvm.Jdk;
import jvmlab.lab.layout.Layout;
import jvmlab.lab.layout.LayoutPlan;
import jvmlab.lab.layout.Shape;
import jvmlab.lab.layout.Subject;
import jvmlab.lab.layout.hprof.Census;
import jvmlab.lab.layout.hprof.FieldType;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/**
 * The classes that the probe measures in place of those of a dump. Classes with the same types of fields share one, and
 * none has a name from the dump.
 */
final class DumpShapes implements HeapSource.Questions {
    /**
     * The JVM adds fields to these, or pads them for {@code @Contended}. A dump shows neither, so the JDK's own class is
     * measured. HeapDumpIT holds every class against a JVM's histogram, and so finds one that is missing here.
     */
    private static final Pattern HIDES_SOME = Pattern.compile(
            "java/lang/(Class|ClassLoader|Module|String|Thread|VirtualThread|InternalError|(Live)?StackFrameInfo"
                    + "|invoke/(MemberName|ResolvedMethodName|(Constant|Mutable|Volatile)CallSite|MethodHandleNatives\\$CallSiteContext))"
                    + "|jdk/internal/vm/StackChunk"
                    + "|java/util/concurrent/(ForkJoinPool(\\$WorkQueue)?|ConcurrentHashMap\\$CounterCell|atomic/Striped64\\$Cell"
                    + "|Exchanger\\$(Node|Slot)|SubmissionPublisher\\$BufferedSubscription)");

    /** Those of them that every JDK has, and lets any class extend. */
    private static final Set<String> EXTENSIBLE = Set.of(
            "java/lang/ClassLoader",
            "java/lang/Thread",
            "java/lang/InternalError",
            "java/util/concurrent/ForkJoinPool");

    private static final String OBJECT = "java/lang/Object";
    static final String CLASS = "java.lang.Class";

    private final List<Census.DumpedClass> classes;
    private final Census.@Nullable Widths origin;
    private final Map<List<Object>, Shape> shapes = new LinkedHashMap<>();
    private final Map<Integer, String> shapeNames = new HashMap<>();
    private final Set<Subject> subjects = new LinkedHashSet<>(Measures.arrays());

    DumpShapes(List<Census.DumpedClass> classes, Census.@Nullable Widths origin) {
        this.origin = origin;
        this.classes = classes;
        subjects.add(Subject.ofClass(CLASS));
        for (int i = 0; i < classes.size(); i++) {
            if (classes.get(i).instances() > 0) {
                subjects.add(Subject.ofClass(shapeOf(i).replace('/', '.')));
                ownClass(classes.get(i)).map(Subject::ofClass).ifPresent(subjects::add);
            }
        }
    }

    private static Optional<String> ownClass(Census.DumpedClass type) {
        return Optional.of(type.name())
                .filter(name -> type.ofJdk() && HIDES_SOME.matcher(name).matches())
                .map(name -> name.replace('/', '.'));
    }

    private String shapeOf(int number) {
        String known = number < 0 ? OBJECT : shapeNames.get(number);
        if (known != null) {
            return known;
        }
        Census.DumpedClass type = classes.get(number);
        String name = type.ofJdk() && EXTENSIBLE.contains(type.name())
                ? type.name()
                : withFields(
                        shapeOf(type.superclass()),
                        type.fields().stream().map(Census.Field::type).sorted().toList());
        shapeNames.put(number, name);
        return name;
    }

    private String withFields(String superclass, List<FieldType> fields) {

        List<Shape.Slot> slots = IntStream.range(0, fields.size())
                .mapToObj(i -> new Shape.Slot(0, "f" + i, fields.get(i).type(), List.of()))
                .toList();
        var shape = new Shape(
                "dumped/S" + shapes.size(),
                Opcodes.V1_8,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_SUPER,
                List.of(superclass),
                List.of(),
                slots);
        return shapes.computeIfAbsent(List.of(superclass, fields), _ -> shape).name();
    }

    @Override
    public boolean needsBoth() {
        return origin == null || origin.reference() == Long.BYTES || origin.header() == Long.BYTES;
    }

    @Override
    public LayoutPlan plan(Jdk jdk) {
        return new LayoutPlan(
                List.copyOf(subjects),
                Set.of(),
                shapes.values().stream().collect(toMap(Shape::binaryName, shape -> shape)),
                List.of(),
                Map.of(),
                List.of(),
                List.of());
    }

    /** Of a class that has instances. */
    Layout layout(int number, Measures measures) {
        return ownLayout(classes.get(number), measures)
                .orElseGet(() -> measures.layout(shapeOf(number).replace('/', '.')));
    }

    /** Empty unless the measured JDK's own class stands for the dumped one. */
    static Optional<Layout> ownLayout(Census.DumpedClass type, Measures measures) {
        return ownClass(type).map(measures.layouts()::get);
    }
}
