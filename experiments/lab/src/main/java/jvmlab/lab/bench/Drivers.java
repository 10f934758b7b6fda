package jvmlab.lab.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import jvmlab.lab.InputException;
import jvmlab.lab.jvm.Jdk;

/** The drivers of a run, one for each jar on each JDK. */
final class Drivers implements AutoCloseable {
    private record Key(Path jdk, String jar) {}

    private final Map<Key, Driver> drivers = new ConcurrentHashMap<>();

    Driver of(Jdk jdk, JmhJar jar) {
        return of(jdk, jar.path(), jar.label());
    }

    private Driver of(Jdk jdk, Path jar, String label) {
        return drivers.computeIfAbsent(new Key(jdk.home(), label), key -> new Driver(jdk, jar));
    }

    /** Asks each jar what it holds. */
    List<JmhJar> open(List<Path> jars, Jdk jdk) {
        List<String> fingerprints = jars.stream().map(JmhJar::fingerprint).toList();
        List<String> labels = labels(jars);
        return IntStream.range(0, jars.size())
                .parallel()
                .mapToObj(i -> {
                    List<Message> listing = of(jdk, jars.get(i), labels.get(i)).list();
                    Message last = listing.get(listing.size() - 1);
                    // An old JMH can fail while listing. Its version comes first, and is the better thing to say.
                    if (last.verb().equals("failed") && listing.size() == 1) {
                        throw new InputException("Cannot list " + jars.get(i) + ": " + last.get("cause"));
                    }
                    return JmhJar.from(jars.get(i), labels.get(i), fingerprints.get(i), listing);
                })
                .toList();
    }

    /** File names; where two are equal, with the nearest folder that differs, or else with a number. */
    static List<String> labels(List<Path> jars) {
        List<Path> paths =
                jars.stream().map(jar -> jar.toAbsolutePath().normalize()).toList();
        for (int up = 0; up <= 3; up++) {
            List<String> labels = new ArrayList<>();
            for (Path path : paths) {
                int folder = path.getNameCount() - 1 - up;
                labels.add((up == 0 || folder < 0 ? "" : path.getName(folder) + "/") + path.getFileName());
            }
            if (labels.stream().distinct().count() == labels.size()) {
                return labels;
            }
        }
        return Labels.numbered(
                paths.stream().map(path -> path.getFileName().toString()).toList());
    }

    @Override
    public void close() {
        drivers.values().forEach(Driver::close);
    }
}
