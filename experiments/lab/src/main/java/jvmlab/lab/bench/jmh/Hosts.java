package jvmlab.lab.bench.jmh;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import jvmlab.driver.api.Message;
import jvmlab.lab.InputException;
import jvmlab.lab.jvm.Jdk;

/** The hosts of a run, one for each jar on each JDK. */
public final class Hosts implements AutoCloseable {
    private record Key(Path jdk, String jar) {}

    private final Map<Key, Host> hosts = new ConcurrentHashMap<>();

    public Host of(Jdk jdk, JmhJar jar) {
        return of(jdk, jar.build());
    }

    private Host of(Jdk jdk, Build build) {
        return hosts.computeIfAbsent(new Key(jdk.home(), build.label()), _ -> new Host(jdk, build));
    }

    /** Asks each build what it holds. */
    public List<JmhJar> open(List<Build> builds, Jdk jdk) {
        List<String> fingerprints = builds.stream().map(Build::fingerprint).toList();
        return IntStream.range(0, builds.size())
                .parallel()
                .mapToObj(i -> {
                    List<Message> listing = of(jdk, builds.get(i)).list();
                    // An old JMH can fail while listing. Its version comes first, and is the better thing to say.
                    if (listing.getLast().verb().equals("failed") && listing.size() == 1) {
                        throw new InputException(builds.get(i).describe() + " cannot be listed: "
                                + listing.getLast().get("cause"));
                    }
                    return JmhJar.from(builds.get(i), fingerprints.get(i), listing);
                })
                .toList();
    }

    @Override
    public void close() {
        hosts.values().forEach(Host::close);
    }
}
