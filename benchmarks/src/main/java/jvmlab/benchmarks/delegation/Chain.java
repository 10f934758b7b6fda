package jvmlab.benchmarks.delegation;

import static jvmlab.benchmarks.Checks.require;

import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import jvmlab.loaders.ChildFirstLoader;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;

/** A root loader with {@code depth} loaders below it. At depth 0 the root is also the leaf. */
final class Chain {
    final ClassLoader leaf;
    private final Root root;

    private static final class Root extends SourceLoader {
        static {
            registerAsParallelCapable();
        }

        long requests;

        Root(ClassSource source) {
            super(null, source);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            requests++;
            return super.loadClass(name, resolve);
        }
    }

    private Chain(
            int depth, ClassSource inRoot, ClassSource inLeaf, BiFunction<ClassLoader, ClassSource, ClassLoader> link) {
        require(depth >= 0, "The depth is %s; it must be 0 or more.", depth);
        root = new Root(depth == 0 ? inRoot.or(inLeaf) : inRoot);
        ClassLoader loader = root;
        for (int level = 1; level <= depth; level++) {
            loader = link.apply(loader, level == depth ? inLeaf : ClassSource.NONE);
        }
        leaf = loader;
    }

    static Chain heldByRoot(int depth, ClassSource source) {
        return new Chain(depth, source, ClassSource.NONE, SourceLoader::new);
    }

    static Chain heldByLeaf(int depth, ClassSource source) {
        return new Chain(depth, ClassSource.NONE, source, SourceLoader::new);
    }

    static Chain heldByChildFirstLeaf(int depth, ClassSource source) {
        return new Chain(depth, ClassSource.NONE, source, ChildFirstLoader::new);
    }

    /** Fails unless one lookup sends exactly that many requests to the root. */
    void requireRequestsAtRoot(int expected, Callable<?> lookup) throws Exception {
        long before = root.requests;
        lookup.call();
        long requests = root.requests - before;
        require(requests == expected, "A lookup reached the root loader %s times, not %s.", requests, expected);
    }
}
