package jvmlab.lab.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;

/** Makes Jackson refuse a record in which a value is missing or null, unless its type says that it may be null. */
final class RequiredFields extends JacksonAnnotationIntrospector {
    private static final long serialVersionUID = 1L;

    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
        return typeOf(member)
                .map(type -> JsonSetter.Value.construct(
                        nulls(type),
                        type instanceof AnnotatedParameterizedType container
                                ? nulls(last(container.getAnnotatedActualTypeArguments()))
                                : Nulls.DEFAULT))
                .orElseGet(() -> super.findSetterInfo(config, member));
    }

    @Override
    public @Nullable Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
        return typeOf(member).map(type -> nulls(type) == Nulls.FAIL).orElse(null);
    }

    private static Optional<AnnotatedType> typeOf(Annotated member) {
        if (!(member instanceof AnnotatedParameter parameter)
                || !parameter.getDeclaringClass().isRecord()) {
            return Optional.empty();
        }
        return Arrays.stream(parameter.getDeclaringClass().getRecordComponents())
                .skip(parameter.getIndex())
                .findFirst()
                .map(RecordComponent::getAnnotatedType);
    }

    /** The elements of a list, or the values of a map. */
    private static AnnotatedType last(AnnotatedType[] arguments) {
        return arguments[arguments.length - 1];
    }

    private static Nulls nulls(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class) ? Nulls.SET : Nulls.FAIL;
    }
}
