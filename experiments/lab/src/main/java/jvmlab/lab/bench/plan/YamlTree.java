package jvmlab.lab.bench.plan;

import java.io.ByteArrayInputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jvmlab.lab.InputException;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * A YAML document as a JSON tree, with its aliases and merge keys resolved. Every scalar but null stays the text that
 * was written, so that 010 and no reach a benchmark unchanged.
 */
final class YamlTree {
    /** Aliases of aliases can make a few lines stand for billions of values. */
    static final int MAX_VALUES = 1_000_000;

    private static final int MAX_DEPTH = 50;

    private final @Nullable Node document;
    private int values;

    /** Throws {@link InputException} if the bytes are not one YAML document. */
    YamlTree(byte[] yaml) {
        var options = new LoaderOptions();
        options.setMaxAliasesForCollections(MAX_VALUES);
        try {
            document = new Yaml(options).compose(new UnicodeReader(new ByteArrayInputStream(yaml)));
        } catch (MarkedYAMLException e) {
            throw new InputException(
                    "line " + (e.getProblemMark().getLine() + 1) + ": "
                            + (e.getContext() == null ? "" : e.getContext() + ": ") + e.getProblem() + ".",
                    e);
        } catch (YAMLException e) {
            throw new InputException("it is not valid YAML: " + e.getMessage() + ".", e);
        }
    }

    JsonNode json() {
        values = 0;
        return document == null ? NullNode.getInstance() : json(document, 0);
    }

    private JsonNode json(Node node, int depth) {
        if (++values > MAX_VALUES || depth > MAX_DEPTH) {
            throw new InputException(
                    "its aliases refer to themselves, or stand for more than the limit of " + MAX_VALUES + " values.");
        }
        if (node instanceof SequenceNode list) {
            ArrayNode array = JsonNodeFactory.instance.arrayNode();
            list.getValue().forEach(item -> array.add(json(item, depth + 1)));
            return array;
        }
        if (node instanceof MappingNode map) {
            return json(map, depth);
        }
        return node.getTag().equals(Tag.NULL) ? NullNode.getInstance() : StringNode.valueOf(text(node));
    }

    /** A key of its own wins over a merged one, and of several merged maps the first wins. */
    private ObjectNode json(MappingNode map, int depth) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        Set<String> own = new HashSet<>();
        for (NodeTuple entry : map.getValue()) {
            Node key = entry.getKeyNode();
            JsonNode value = json(entry.getValueNode(), depth + 1);
            if (key.getTag().equals(Tag.MERGE)) {
                for (JsonNode merged : value.isArray() ? value : List.of(value)) {
                    if (!merged.isObject()) {
                        throw new InputException(line(key) + "`<<` needs a map, or an alias of one.");
                    }
                    merged.forEachEntry(object::putIfAbsent);
                }
            } else if (own.add(text(key))) {
                object.set(text(key), value);
            } else {
                throw new InputException(line(key) + "the key `" + text(key) + "` is there twice.");
            }
        }
        return object;
    }

    private static String text(Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw new InputException(line(node) + "a key must be plain text.");
    }

    /** The line of the value that Jackson could not bind, as the opening of a message. */
    String lineOf(DatabindException error) {
        Node node = document;
        for (JacksonException.Reference step : error.getPath()) {
            if (node instanceof SequenceNode list && step.getIndex() >= 0) {
                node = list.getValue().get(step.getIndex());
            } else if (node instanceof MappingNode map) {
                node = map.getValue().stream()
                        .filter(entry -> text(entry.getKeyNode()).equalsIgnoreCase(step.getPropertyName()))
                        .map(NodeTuple::getValueNode)
                        .findFirst()
                        .orElse(map);
            }
        }
        return node == null ? "" : line(node);
    }

    private static String line(Node node) {
        return "line " + (node.getStartMark().getLine() + 1) + ": ";
    }
}
