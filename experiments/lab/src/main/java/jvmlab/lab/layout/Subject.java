package jvmlab.lab.layout;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jvmlab.lab.InputException;
import org.objectweb.asm.Type;

/**
 * One thing for the child JVM to measure.
 *
 * @param name of the class, the innermost element type or the container
 * @param length of the array, or the elements of the container
 * @param dimensions of the array
 */
public record Subject(Kind kind, String name, int length, int dimensions) {
    public enum Kind {
        CLASS,
        ARRAY,
        LAMBDA,
        FOOTPRINT
    }

    private static final Pattern TYPE =
            Pattern.compile("([^\\[\\]<>;*\\s]{1,2000})(?:<.*>)?\\s*(?:\\[\\s*([\\d_,]*)\\s*]((?:\\[]){0,254}))?");
    private static final Pattern JVM_ARRAY = Pattern.compile("\\[+([ZBCSIFJD]|L[^;\\[]+;)");
    private static final Pattern PRIMITIVE = Pattern.compile("boolean|byte|char|short|int|float|long|double");

    /** The longest array that HotSpot makes in every mode. */
    private static final int LONGEST = Integer.MAX_VALUE - 8;

    public static Subject ofClass(String name) {
        return new Subject(Kind.CLASS, name, 0, 0);
    }

    /** Turns the JVM's name of an array, such as {@code [B}, into {@code byte[]}. Any other name stays as it is. */
    public static String sourceName(String name) {
        return JVM_ARRAY.matcher(name).matches() ? Type.getType(name).getClassName() : name;
    }

    /** Reads {@code java.util.Map.Entry}, {@code com/acme/Order.class}, {@code byte[17]}, {@code int[3][]} or the JVM's {@code [B}. */
    public static Subject parse(String typed) {
        Matcher type = TYPE.matcher(sourceName(typed.strip()));
        if (!type.matches()) {
            throw new InputException("`" + typed + "` is not a class, an array, a package or a jar. An array has one "
                    + "length, as in 'byte[17]' or 'int[3][]'.");
        }
        String name = type.group(1).replaceFirst("\\.class$", "").replace('/', '.');
        if (type.group(2) == null) {
            if (PRIMITIVE.matcher(name).matches()) {
                throw new InputException(
                        name + " is not an object. Name its wrapper, or an array such as '" + name + "[1]'.");
            }
            return ofClass(name);
        }
        var length = new BigInteger("0" + type.group(2).replaceAll("[_,]", ""));
        if (length.compareTo(BigInteger.valueOf(LONGEST)) > 0) {
            throw new InputException("`" + typed + "` is too long: the limit for an array is " + LONGEST + ".");
        }
        return new Subject(
                Kind.ARRAY, name, length.intValue(), 1 + type.group(3).length() / 2);
    }

    Subject named(String binaryName) {
        return new Subject(kind, binaryName, length, dimensions);
    }

    /** The binary names that the typed one can stand for, the likeliest first. */
    List<String> spellings() {
        List<String> spellings = new ArrayList<>(List.of(name));
        var nested = new StringBuilder(name);
        for (int dot = nested.lastIndexOf("."); dot > 0; dot = nested.lastIndexOf(".")) {
            nested.setCharAt(dot, '$');
            spellings.add(nested.toString());
        }
        spellings.add("java.lang." + nested);
        spellings.add("java.util." + nested);
        return spellings;
    }

    /** What the tables call it, given the class that its name stood for. */
    String label(String binaryName) {
        return switch (kind) {
            case CLASS -> binaryName;
            case ARRAY -> binaryName + "[" + length + "]" + "[]".repeat(dimensions - 1);
            case LAMBDA, FOOTPRINT -> name;
        };
    }
}
