package jvmlab.lab.layout;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What is to be measured on one JDK, with the classes that it takes. The same plan serves every mode.
 *
 * @param named the subjects that the user named one by one, as against those that came with a package or a jar
 * @param shapes by binary name: the subjects that are not the JDK's, and their supertypes
 * @param unreadable what never reaches the JVM
 * @param suggestions for a name that is not on the class path, a near one that is
 */
public record LayoutPlan(
        List<Subject> subjects,
        Set<Subject> named,
        Map<String, Shape> shapes,
        List<Skipped> unreadable,
        Map<String, String> suggestions,
        List<String> notes,
        List<String> flags) {}
