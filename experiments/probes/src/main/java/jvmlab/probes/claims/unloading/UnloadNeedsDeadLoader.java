package jvmlab.probes.claims.unloading;

import java.lang.invoke.MethodHandles;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.nio.file.Paths;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.probes.claims.ClassFiles;
import jvmlab.probes.claims.UnsafeAccess;
import jvmlab.probes.claims.Vm;

@Claim(
        id = "unload-needs-dead-loader",
        topic = Topic.UNLOADING,
        statement = "No class can be unloaded while its loader is alive.",
        truth =
                "That is the rule for ordinary classes (JLS 12.7). A hidden class, or before JDK 15 a VM-anonymous one, is not held by its loader unless it asks to be, and goes as soon as it is unreachable.",
        control = "The same bytes, defined in the ordinary way by a live loader, must stay.",
        expect = Verdict.REFUTED,
        except = {
            @Claim.Except(toJdk = 11, collectors = "ZGC", expect = Verdict.HOLDS),
            @Claim.Except(collectors = "Epsilon", expect = Verdict.NOT_APPLICABLE)
        },
        libraries = "asm")
final class UnloadNeedsDeadLoader implements Probe {
    private static final String NAME = UnloadNeedsDeadLoader.class.getName() + "Specimen";

    @Override
    public Observation observe() throws Exception {
        return stays(new WeakReference<>(defineHidden(ClassFiles.marked(NAME, "hidden"))), "A hidden or anonymous");
    }

    @Override
    public Control control() throws Exception {
        ClassFiles.write(Paths.get(""), NAME, ClassFiles.marked(NAME, "ordinary"));
        return Control.mustHold(stays(new WeakReference<>(Class.forName(NAME)), "An ordinary"));
    }

    private static Class<?> defineHidden(byte[] classFile) throws ReflectiveOperationException {
        for (Method define : MethodHandles.Lookup.class.getMethods()) {
            if (define.getName().equals("defineHiddenClass")) {
                Object noOptions = Array.newInstance(define.getParameterTypes()[2].getComponentType(), 0);
                return ((MethodHandles.Lookup) define.invoke(MethodHandles.lookup(), classFile, false, noOptions))
                        .lookupClass();
            }
        }
        return (Class<?>) UnsafeAccess.call("defineAnonymousClass", UnloadNeedsDeadLoader.class, classFile, null);
    }

    private static Observation stays(Reference<Class<?>> type, String kind) {
        boolean collected = Vm.collects(type);
        return Observation.holdsIf(
                !collected,
                kind + " class of the application loader "
                        + (collected ? "was collected." : "outlived repeated collections."));
    }
}
