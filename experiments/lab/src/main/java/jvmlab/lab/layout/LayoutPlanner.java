package jvmlab.lab.layout;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jvmlab.lab.InputException;
import jvmlab.lab.Words;
import jvmlab.lab.jvm.ClassPath;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Turns the names and the class path that a user gave into a {@link LayoutPlan}. It starts no JVM. */
public final class LayoutPlanner {
    static final int MOST_CLASSES = 50_000;

    private static final int NAMED_IN_A_NOTE = 3;
    private static final Pattern PACKAGE = Pattern.compile("(?:(.+)[./])?(\\*\\*?)");
    private static final LevenshteinDistance NEAR = new LevenshteinDistance(2);

    private final ClassPath classPath;
    private final Set<Subject> subjects = new LinkedHashSet<>();
    private final Set<Subject> named = new HashSet<>();
    private final Map<String, Shape> shapes = new LinkedHashMap<>();
    private final Map<String, String> unreadable = new HashMap<>();
    private final Map<String, String> suggestions = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private @Nullable List<String> everyClass;

    private LayoutPlanner(ClassPath classPath) {
        this.classPath = classPath;
    }

    public static LayoutPlan plan(LayoutRequest request, int feature) {
        if (request.builtIn()) {
            return Specimens.plan(feature);
        }
        try (var classPath = new ClassPath(feature)) {
            return new LayoutPlanner(classPath).plan(request);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private LayoutPlan plan(LayoutRequest request) {
        List<String> names = request.names().stream().map(this::classInFile).toList();
        names.stream().filter(LayoutPlanner::isContainer).map(Path::of).forEach(classPath::add);
        List<Path> entries = addEntries(request.classPaths());
        if (names.isEmpty()) {
            addAll(
                    entries.stream()
                            .flatMap(entry -> classPath.classesOf(entry).stream())
                            .toList(),
                    "The class path");
        }
        names.forEach(this::addName);
        if (subjects.size() > MOST_CLASSES) {
            throw new InputException("That is " + subjects.size() + " classes, and the limit for one run is "
                    + MOST_CLASSES + ". Name a package or a jar of them.");
        }
        subjects.forEach(subject -> read(subject.name()));
        List<Subject> readable = new ArrayList<>();
        List<Skipped> skipped = new ArrayList<>();
        for (Subject subject : subjects) {
            String damage = unreadable.get(subject.name());
            if (damage == null) {
                readable.add(subject);
            } else {
                skipped.add(new Skipped(
                        subject.label(subject.name()), Skipped.Reason.UNLOADABLE, damage, named.contains(subject)));
            }
        }
        addNotes(request.flags().kept());
        return new LayoutPlan(readable, named, shapes, skipped, suggestions, notes, List.of());
    }

    private List<Path> addEntries(List<String> classPaths) {
        List<Path> entries = classPaths.stream()
                .flatMap(text -> ClassPath.entries(text).stream())
                .toList();
        boolean anyExists = entries.stream().anyMatch(Files::exists);
        for (Path entry : entries) {
            // Build tools list output folders that they never had cause to create.
            if (anyExists && !Files.exists(entry) && !isArchive(entry.toString())) {
                notes.add("The class path entry " + entry + " does not exist.");
            } else {
                classPath.add(entry);
            }
        }
        return entries;
    }

    private static boolean isArchive(String name) {
        return name.matches("(?i).*\\.(jar|war)") || (name.endsWith(".zip") && new File(name).isFile());
    }

    private static boolean isContainer(String name) {
        var file = new File(name);
        boolean looksLikePath = name.matches("\\.\\.?|.*[/\\\\].*");
        // A package can end in .jar too, but then it has no slash and is not a file.
        return (isArchive(name) && (file.exists() || looksLikePath)) || (looksLikePath && file.isDirectory());
    }

    /** For the path of a class file, puts its tree on the class path and gives the name of the class. */
    private String classInFile(String name) {
        if (!name.endsWith(".class") || !new File(name).isFile()) {
            return name;
        }
        Path file = Path.of(name).toAbsolutePath().normalize();
        String className;
        try {
            className = Shape.read(Files.readAllBytes(file)).name();
        } catch (IOException | RuntimeException e) {
            throw new InputException(name + " is not a readable class file.", e);
        }
        String relative = className + ".class";
        if (!file.endsWith(relative)) {
            throw new InputException(name + " holds " + className + ", so its path must end in " + relative + ".");
        }
        classPath.add(Path.of(file.toString().substring(0, file.toString().length() - relative.length())));
        return className;
    }

    private void addName(String name) {
        Matcher wildcard = PACKAGE.matcher(name);
        if (isContainer(name)) {
            addAll(classPath.classesOf(Path.of(name)), name);
        } else if (wildcard.matches()) {
            String prefix = wildcard.group(1) == null ? "" : wildcard.group(1).replace('/', '.') + ".";
            addAll(inPackage(prefix, wildcard.group(2).length() == 2), "On the class path, " + name);
        } else {
            addClassOrPackage(Subject.parse(name));
        }
    }

    private void addClassOrPackage(Subject typed) {
        Optional<String> found =
                typed.spellings().stream().filter(classPath::has).findFirst();
        if (found.isEmpty()
                && typed.kind() == Subject.Kind.CLASS
                && !typed.name().startsWith("java.")) {
            List<String> members = inPackage(typed.name() + ".", true);
            if (!members.isEmpty()) {
                addAll(members, typed.name());
                return;
            }
            if (isArchive(typed.name())) {
                throw new InputException(typed.name() + " does not exist.");
            }
            suggest(typed.name());
        }
        Subject subject = found.map(typed::named).orElse(typed);
        subjects.add(subject);
        named.add(subject);
    }

    private List<String> everyClass() {
        if (everyClass == null) {
            everyClass = classPath.allClasses();
        }
        return everyClass;
    }

    private List<String> inPackage(String prefix, boolean andBelow) {
        return everyClass().stream()
                .filter(name -> name.startsWith(prefix) && (andBelow || name.indexOf('.', prefix.length()) < 0))
                .toList();
    }

    private void suggest(String typed) {
        String simple = "." + typed.substring(typed.lastIndexOf('.') + 1);
        everyClass().stream()
                .filter(name -> name.replace('$', '.').endsWith(simple))
                .findFirst()
                .or(() -> everyClass().stream()
                        .filter(name -> NEAR.apply(name, typed) >= 0)
                        .min(Comparator.comparing(name -> NEAR.apply(name, typed))))
                .ifPresent(near -> suggestions.put(typed, near));
    }

    private void addAll(List<String> classes, String source) {
        if (classes.isEmpty()) {
            throw new InputException(source + " has no classes. --classpath takes jars, folders of classes, "
                    + "and 'FOLDER/*' for a folder of jars.");
        }
        classes.forEach(name -> subjects.add(Subject.ofClass(name)));
    }

    /** Reads a class and its supertypes, as far as the class path has them. */
    private void read(String name) {
        if (shapes.containsKey(name) || unreadable.containsKey(name) || !classPath.has(name)) {
            return;
        }
        Shape shape;
        try {
            shape = Shape.read(classPath.read(name));
        } catch (IOException | RuntimeException e) {
            unreadable.put(name, "is not a readable class file");
            return;
        }
        if (!shape.binaryName().equals(name)) {
            unreadable.put(
                    name,
                    "holds the class " + shape.binaryName() + ": a class path entry must start where its packages do");
            return;
        }
        shapes.put(name, shape);
        shape.supertypes().forEach(supertype -> read(supertype.replace('/', '.')));
    }

    private void addNotes(List<String> flags) {
        List<String> contended = shapes.values().stream()
                .filter(Shape::usesContended)
                .map(Shape::binaryName)
                .toList();
        if (!contended.isEmpty() && !flags.contains(Specimens.HEED_CONTENDED)) {
            notes.add("The JVM ignores @Contended in " + Words.few(contended, NAMED_IN_A_NOTE) + ". If you run with "
                    + Specimens.HEED_CONTENDED + ", give it to --flags.");
        }
        Set<String> fieldTypes = new TreeSet<>();
        shapes.values().stream()
                .flatMap(shape -> shape.fields().stream())
                .filter(field -> !field.isStatic())
                .map(field ->
                        field.type().getSort() == Type.ARRAY ? field.type().getElementType() : field.type())
                .filter(type -> type.getSort() == Type.OBJECT)
                .forEach(type -> fieldTypes.add(type.getClassName()));
        List<String> absent = fieldTypes.stream()
                .filter(type -> !type.matches("(javax?|jdk|(com\\.)?sun|org\\.(w3c|xml))\\..*") && !classPath.has(type))
                .toList();
        if (!absent.isEmpty()) {
            notes.add("Missing from the class path, but only as the type of a field, which changes no size: "
                    + Words.few(absent, NAMED_IN_A_NOTE) + ".");
        }
    }
}
