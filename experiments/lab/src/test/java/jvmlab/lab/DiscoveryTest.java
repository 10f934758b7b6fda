package jvmlab.lab;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DiscoveryTest {
    interface Shape {}

    private static final class Nested implements Shape {}

    @Test
    void findsTheConcreteTopLevelClassesInOrder() {
        assertThat(Discovery.all(Shape.class))
                .hasExactlyElementsOfTypes(DiscoveredCircle.class, DiscoveredSquare.class)
                .doesNotHaveAnyElementsOfTypes(Nested.class);
    }
}

abstract class DiscoveredPolygon implements DiscoveryTest.Shape {}

final class DiscoveredSquare extends DiscoveredPolygon {}

final class DiscoveredCircle implements DiscoveryTest.Shape {}
