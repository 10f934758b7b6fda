package jvmlab.probes.claims.linking;

import java.util.List;
import jvmlab.claim.Claim;
import jvmlab.claim.Control;
import jvmlab.claim.Observation;
import jvmlab.claim.Probe;
import jvmlab.claim.Topic;
import jvmlab.claim.Verdict;
import jvmlab.loaders.RecordingLoader;
import jvmlab.probes.claims.Initialisers;
import jvmlab.probes.claims.Specimens;
import org.springframework.beans.factory.support.DefaultListableBeanFactory;
import org.springframework.beans.factory.support.GenericBeanDefinition;

@Claim(
        id = "spring-lazy-no-init",
        topic = Topic.LINKING,
        statement = "Spring can load a bean class and put off its initialisation.",
        truth =
                "To match beans by type, Spring needs the class, which it loads without initialising. The initialiser runs when the first instance is made, and for a lazy bean that is on first use.",
        control = "The same bean as an eager singleton must be initialised at start-up.",
        expect = Verdict.HOLDS,
        libraries = {"spring-beans", "spring-core", "spring-jcl"})
final class SpringLazyNoInit implements Probe {
    static final class Bean {
        static final int VALUE = Initialisers.ran("Bean");
    }

    @Override
    public Observation observe() throws Exception {
        return putOff(true);
    }

    @Override
    public Control control() throws Exception {
        return Control.mustRefute(putOff(false));
    }

    private static Observation putOff(boolean lazy) throws Exception {
        RecordingLoader loader = Specimens.loader(Bean.class);
        GenericBeanDefinition bean = new GenericBeanDefinition();
        bean.setBeanClassName(Bean.class.getName());
        bean.setLazyInit(lazy);
        DefaultListableBeanFactory spring = new DefaultListableBeanFactory();
        spring.setBeanClassLoader(loader);
        spring.registerBeanDefinition("bean", bean);
        List<String> ran = Initialisers.during(() -> {
            spring.preInstantiateSingletons();
            return spring.getType("bean");
        });
        return Observation.holdsIf(
                loader.defined().contains(Bean.class.getName()) && ran.isEmpty(),
                "For " + (lazy ? "a lazy" : "an eager") + " bean, start-up and getType defined "
                        + Specimens.defined(loader) + " and ran the initialisers " + ran + ".");
    }
}
