package jvmlab.probes.claims.delegation;

import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "identity-is-name-plus-loader",
        topic = Topic.DELEGATION,
        statement = "The same bytes in two loaders give two incompatible types.",
        truth =
                "At run time a class is its name together with its defining loader (JVMS 5.3). Hence the ClassCastException that names the same class twice.",
        control = "When one loader is the other's parent, both must return one class.",
        expect = Verdict.HOLDS)
final class IdentityIsNamePlusLoader implements Probe {
    static final class Plain {
        static Object make() {
            return new Plain();
        }
    }

    @Override
    public Observation observe() throws Exception {
        return incompatible(Specimens.loader(Plain.class), Specimens.loader(Plain.class));
    }

    @Override
    public Control control() throws Exception {
        ClassLoader parent = Specimens.loader(Plain.class);
        return Control.mustRefute(incompatible(parent, new SourceLoader(parent, Specimens.source(Plain.class))));
    }

    private static Observation incompatible(ClassLoader first, ClassLoader second) throws Exception {
        Object instance = Specimens.call(first, Plain.class, "make");
        Class<?> other = second.loadClass(Plain.class.getName());
        boolean equal = other.equals(instance.getClass());
        boolean castFails = Specimens.fails(ClassCastException.class, () -> other.cast(instance));
        return Observation.holdsIf(
                !equal && castFails,
                "The two loaders' classes are " + (equal ? "equal" : "not equal")
                        + ", and a cast from one to the other "
                        + (castFails ? "threw ClassCastException." : "worked."));
    }
}
