package jvmlab.lab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses LAB = new ClassFileImporter().importPath(Path.of("target/classes"));
    private static final Set<String> BASE = Set.of("jvm", "stats", "gclog", "results");
    private static final Map<String, Set<String>> MAY_USE = Map.of(
            "bench", BASE,
            "layout", BASE,
            "tenuring", BASE,
            "claims", Set.of("jvm", "stats", "gclog", "results", "layout", "tenuring"),
            "report", Set.of("jvm", "stats", "gclog", "results", "layout", "tenuring", "bench", "claims"));

    @Test
    void packagesUseOnlyThoseBelowThem() {
        assertThat(LAB.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> !allowed(part(use.getOriginClass()), part(use.getTargetClass()))))
                .isEmpty();
    }

    private static boolean allowed(String from, String to) {
        return to.isEmpty()
                || from.equals(to)
                || from.equals("cli")
                || MAY_USE.getOrDefault(from, Set.of()).contains(to);
    }

    private static String part(JavaClass type) {
        return type.getPackageName().replaceFirst("^(?:jvmlab\\.lab\\.(\\w+))?.*", "$1");
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("jvmlab.lab.(*)..").should().beFreeOfCycles().check(LAB);
    }

    @Test
    void onlyTheJvmPackageStartsProcesses() {
        noClasses()
                .that()
                .resideOutsideOfPackage("jvmlab.lab.jvm")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(LAB);
    }

    @Test
    void onlyCommandsPrint() {
        noClasses()
                .that()
                .resideOutsideOfPackage("jvmlab.lab.cli")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(LAB);
    }

    @Test
    void nothingThatRunsInTheMeasuredJvmIsCalled() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.openjdk..", "jvmlab.driver..", "jvmlab.probes..", "jvmlab.benchmarks..")
                .check(LAB);
    }
}
