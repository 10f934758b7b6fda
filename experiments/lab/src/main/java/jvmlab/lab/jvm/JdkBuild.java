package jvmlab.lab.jvm;

/**
 * What a record may say about a JDK: its build, not its place on disk.
 *
 * @param feature 8, 11, 17 ...
 * @param version the full runtime version, such as 17.0.15+6
 */
public record JdkBuild(int feature, String version, String vendor, String vm) {}
