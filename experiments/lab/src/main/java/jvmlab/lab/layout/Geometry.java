package jvmlab.lab.layout;

/**
 * The widths, in bytes, that one JVM gives to the parts of every object.
 *
 * @param classPointer 0 where the mark word holds the class
 * @param arrayLengthOffset where the length of an array was found, or -1
 */
public record Geometry(int markWord, int classPointer, int reference, int alignment, int arrayLengthOffset) {
    public int header() {
        return markWord + classPointer;
    }
}
