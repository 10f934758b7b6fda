package jvmlab.probes.claims.builtin;

import java.util.ArrayList;
import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.SourceLoader;
import jvmlab.probes.claims.Specimens;

@Claim(
        id = "three-loader-chain",
        topic = Topic.BUILT_IN_LOADERS,
        statement =
                "The chain is application, extension (platform from 9), bootstrap, and a parent is not a superclass.",
        truth =
                "A loader holds its parent in a field, so the chain is one of objects and not of inheritance. Two of the three are Java objects, and the boot loader shows as null.",
        control = "A custom loader must add a level.",
        expect = Verdict.HOLDS)
final class ThreeLoaderChain implements Probe {
    @Override
    public Observation observe() {
        ClassLoader application = ClassLoader.getSystemClassLoader();
        List<String> chain = chain(application);
        boolean inherits =
                chain.size() > 1 && application.getParent().getClass().isInstance(application);
        return Observation.holdsIf(
                chain.size() == 2 && !inherits,
                "getParent leads through " + chain + " to null; the first is " + (inherits ? "an" : "no")
                        + " instance of the second's class.");
    }

    @Override
    public Control control() {
        ClassLoader application = ClassLoader.getSystemClassLoader();
        List<String> chain = chain(new SourceLoader(application, ClassSource.NONE));
        return Control.passesIf(
                chain.size() == chain(application).size() + 1, "From a custom loader it leads through " + chain + ".");
    }

    private static List<String> chain(ClassLoader first) {
        List<String> chain = new ArrayList<>();
        for (ClassLoader loader = first; loader != null; loader = loader.getParent()) {
            chain.add(Specimens.describe(loader));
        }
        return chain;
    }
}
