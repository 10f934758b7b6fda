package jvmlab.lab.bench.plan;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;
import jvmlab.lab.Spelling;
import jvmlab.lab.bench.record.Heading;
import jvmlab.lab.jvm.Flags;
import jvmlab.lab.jvm.UserFlags;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;

/**
 * A matrix file. See docs/matrix.md.
 *
 * @param quick the part of it that {@code jvmlab run} measures
 */
public record Matrix(List<Selection> selections, List<Selection> quick) {
    public static final List<String> BUILT_IN =
            List.of("class-loading", "delegation", "escape-analysis", "tlab", "compressed-oops");

    private static final int MAX_BYTES = 1 << 20;

    private record File(
            @Nullable String title,
            @JsonProperty(required = true) List<Entry> comparisons) {}

    private record Entry(
            @Nullable String title,
            @Nullable String question,
            @Nullable List<String> benchmarks,
            @Nullable Map<String, List<String>> params,
            @Nullable String threads,
            @Nullable Map<String, JsonNode> variants,
            @Nullable String compare,
            Heading.@Nullable Share share,
            @Nullable Quick quick) {}

    private record Quick(
            @Nullable List<String> benchmarks,
            @Nullable Map<String, List<String>> params,
            @Nullable List<String> variants) {}

    /** A built-in matrix by its name, or a file. */
    public static Matrix read(String name) {
        if (!BUILT_IN.contains(name) && !Files.exists(Path.of(name))) {
            throw new InputException("There is no matrix file " + name + ". The built-in matrices are "
                    + String.join(", ", BUILT_IN) + ".");
        }
        try (InputStream in = BUILT_IN.contains(name)
                ? Objects.requireNonNull(Matrix.class.getResourceAsStream("/jvmlab/matrices/" + name + ".yaml"))
                : Files.newInputStream(Path.of(name))) {
            byte[] yaml = in.readNBytes(MAX_BYTES + 1);
            if (yaml.length > MAX_BYTES) {
                throw new InputException("a matrix file may have 1 MB at most.");
            }
            return of(parse(yaml), Path.of(name).getFileName().toString());

        } catch (IOException e) {
            throw new InputException("Cannot read " + name + ": " + e.getMessage(), e);
        } catch (InputException e) {
            throw new InputException(name + ": " + e.getMessage(), e);
        }
    }

    private static @Nullable File parse(byte[] yaml) throws IOException {
        var tree = new YamlTree(yaml);
        try {
            return JsonMapper.builder()
                    .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
                    .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_PROPERTIES)
                    .build()
                    .treeToValue(tree.json(), File.class);
        } catch (DatabindException e) {
            throw new InputException(tree.lineOf(e) + explain(e) + " docs/matrix.md has the format.", e);
        }
    }

    private static Matrix of(@Nullable File file, String name) {
        if (file == null) {
            throw new InputException("it is empty, and needs a list under `comparisons`.");
        }
        if (file.comparisons() == null
                || file.comparisons().isEmpty()
                || file.comparisons().contains(null)) {
            throw new InputException("`comparisons` must list at least one comparison, and no empty one.");
        }
        for (Entry entry : file.comparisons()) {
            Heading.Share share = entry.share();
            if (share != null
                    && Stream.of(share.title(), share.part(), share.whole()).anyMatch(Objects::isNull)) {
                throw new InputException("`share` needs a title, a part and a whole.");
            }
        }
        String family = Objects.requireNonNullElse(file.title(), name);
        return new Matrix(
                file.comparisons().stream()
                        .map(entry -> selection(family, entry, new Quick(null, null, null)))
                        .toList(),
                file.comparisons().stream()
                        .flatMap(
                                entry -> Stream.ofNullable(entry.quick()).map(quick -> selection(family, entry, quick)))
                        .toList());
    }

    private static Selection selection(String family, Entry entry, Quick narrowing) {
        Map<String, List<String>> params = new LinkedHashMap<>(Objects.requireNonNullElse(entry.params(), Map.of()));
        params.putAll(Objects.requireNonNullElse(narrowing.params(), Map.of()));
        params.forEach((param, values) -> requireValues("the parameter " + param, values));
        Map<String, UserFlags> variants = new LinkedHashMap<>();
        if (entry.variants() != null) {
            entry.variants()
                    .forEach((variant, flags) -> variants.put(variant, UserFlags.forTiming(flags(variant, flags))));
        }
        if (narrowing.variants() != null) {
            variants.keySet().retainAll(narrowing.variants());
        }
        List<String> benchmarks = Objects.requireNonNullElse(
                narrowing.benchmarks(), Objects.requireNonNullElse(entry.benchmarks(), List.of("")));
        requireValues("`benchmarks`", benchmarks);
        return new Selection(
                new Heading(family, Objects.requireNonNullElse(entry.title(), family), entry.question(), entry.share()),
                benchmarks.stream().map(Selection::pattern).toList(),
                params,
                entry.threads(),
                variants,
                entry.compare());
    }

    private static void requireValues(String what, @Nullable List<String> values) {
        if (values == null || values.isEmpty() || values.stream().anyMatch(Objects::isNull)) {
            throw new InputException(what + " needs a value. Write null as \"null\".");
        }
    }

    /** A string is split into flags. In a list each item is one flag already, whatever spaces or quotes it holds. */
    private static List<String> flags(String variant, JsonNode flags) {
        if (flags.isNull() || flags.isString()) {
            return Flags.split(flags.asString(""));
        }
        if (!flags.isArray() || !flags.valueStream().allMatch(JsonNode::isString)) {
            throw new InputException(
                    "the variant `" + variant + "` needs a string of flags, or a list with one flag in each item.");
        }
        return flags.valueStream()
                .map(JsonNode::asString)
                .filter(flag -> !flag.isEmpty())
                .toList();
    }

    private static String explain(DatabindException error) {
        if (error instanceof UnrecognizedPropertyException unknown) {
            List<String> known =
                    unknown.getKnownPropertyIds().stream().map(String::valueOf).toList();
            return "unknown key `" + unknown.getPropertyName() + "`. Did you mean `"
                    + Spelling.nearest(unknown.getPropertyName(), known) + "`?";
        }
        String path = Json.path(error);
        return path.isEmpty() || path.equals("comparisons")
                ? "expected one document with a list under `comparisons`."
                : "`" + path + "` has the wrong form.";
    }
}
