package jvmlab.probes.claims.unloading;

import java.nio.file.Files;
import java.nio.file.Path;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.ClassSource;
import jvmlab.loaders.HotReloader;
import jvmlab.probes.claims.ClassFiles;

@Claim(
        id = "hot-swap-new-loader",
        topic = Topic.UNLOADING,
        statement = "A new loader picks up a changed class file.",
        truth =
                "A loader can define a name only once (JVMS 5.3.5), so reloading means a new loader and a new class. Existing instances keep the old one.",
        control = "The old loader must still give the old version.",
        expect = Verdict.HOLDS,
        libraries = "asm")
final class HotSwapNewLoader implements Probe {
    private static final String NAME = "specimen.Changing";

    @Override
    public Observation observe() throws Exception {
        return picksUp(true);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(picksUp(false));
    }

    private static Observation picksUp(boolean newLoader) throws Exception {
        Path root = Files.createTempDirectory("classes").toAbsolutePath();
        HotReloader reloader = new HotReloader(null, ClassSource.directory(root));
        ClassFiles.write(root, NAME, ClassFiles.marked(NAME, "v1"));
        Class<?> before = reloader.load(NAME);
        ClassFiles.write(root, NAME, ClassFiles.marked(NAME, "v2"));
        String after = ClassFiles.markOf(
                newLoader ? reloader.load(NAME) : before.getClassLoader().loadClass(NAME));
        return Observation.holdsIf(
                after.equals("v2"),
                "After the file of " + ClassFiles.markOf(before) + " was overwritten with v2, "
                        + (newLoader ? "a new" : "the old") + " loader gave " + after + ".");
    }
}
