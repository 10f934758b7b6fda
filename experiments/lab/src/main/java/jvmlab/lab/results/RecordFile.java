package jvmlab.lab.results;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import jvmlab.lab.InputException;
import jvmlab.lab.Json;
import jvmlab.lab.Secrets;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.filter.FilteringParserDelegate;
import tools.jackson.core.filter.JsonPointerBasedFilter;
import tools.jackson.core.filter.TokenFilter;
import tools.jackson.core.util.JsonGeneratorDelegate;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.ValueInstantiationException;

/**
 * A record as JSON, with the format version beside its fields. Secrets are masked on the way out, whatever the feature
 * did, and on the way in, for records that were written with them.
 */
final class RecordFile {
    static final int FORMAT_VERSION = 1;

    private static final ObjectMapper MAPPER = Json.builder()
            .annotationIntrospector(new RequiredFields())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private RecordFile() {}

    private record Versioned(
            int formatVersion, @JsonUnwrapped Object record) {}

    static void write(Object record, OutputStream out) throws IOException {
        try (JsonGenerator json = masking(MAPPER.createGenerator(out))) {
            MAPPER.writeValue(json, new Versioned(FORMAT_VERSION, record));
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
        out.write('\n');
    }

    /** Copies a record of any kind. An earlier release may have written it with secrets in it. */
    static void copy(Path file, OutputStream out) throws IOException {
        try (JsonParser in = masking(MAPPER.createParser(Files.newInputStream(file)));
                JsonGenerator json = MAPPER.createGenerator(out)) {
            while (in.nextToken() != null) {
                if (in.currentToken().isNumeric()) {
                    json.writeNumber(in.getString());
                } else if (in.hasToken(JsonToken.VALUE_STRING)) {
                    json.writeString(in.getString());
                } else {
                    json.copyCurrentEvent(in);
                }
            }
        } catch (JacksonException e) {
            throw new IOException(e.getOriginalMessage(), e);
        }
        out.write('\n');
    }

    private static JsonGenerator masking(JsonGenerator json) {
        return new JsonGeneratorDelegate(json) {
            @Override
            public JsonGenerator writeString(String text) {
                return super.writeString(
                        Secrets.mask(Objects.toString(streamWriteContext().currentName(), ""), text));
            }
        };
    }

    /** {@code where} names the file in a message. */
    static <T> T read(Path file, String where, Class<T> type) {
        try {
            int version = version(file);
            if (version < 1) {
                throw new DamagedRecord(where + " is damaged: it has no format version.");
            }
            if (version > FORMAT_VERSION) {
                throw new InputException(where + " has format version " + version + ", and this jvmlab reads up to "
                        + FORMAT_VERSION + ". Use a newer jvmlab.");
            }
            try (JsonParser json = masking(MAPPER.createParser(Files.newInputStream(file)))) {
                return MAPPER.readValue(json, type);
            }
        } catch (JacksonIOException e) {
            throw new UncheckedIOException("Cannot read " + where, e.getCause());
        } catch (JacksonException e) {
            throw new DamagedRecord(where + " is damaged: " + explain(e) + ".", e);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + where, e);
        }
    }

    private static JsonParser masking(JsonParser json) {
        return new JsonParserDelegate(json) {
            @Override
            public String getString() {
                return hasToken(JsonToken.VALUE_STRING)
                        ? Secrets.mask(Objects.toString(currentName(), ""), super.getString())
                        : super.getString();
            }
        };
    }

    private static String explain(JacksonException error) {
        if (error instanceof ValueInstantiationException && error.getCause() != null) {
            return String.valueOf(error.getCause().getMessage());
        }
        if (error instanceof MismatchedInputException mismatch
                && !mismatch.getPath().isEmpty()) {
            return "`" + Json.path(mismatch) + "` is missing or has the wrong form";
        }
        return "it is not whole, valid JSON";
    }

    /** Reads no further than that field, since the rest may be large, or of a form that is not known here. */
    private static int version(Path file) throws IOException {
        try (JsonParser json = new FilteringParserDelegate(
                MAPPER.createParser(Files.newInputStream(file)),
                new JsonPointerBasedFilter("/formatVersion"),
                TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
                false)) {
            return json.nextToken() == JsonToken.VALUE_NUMBER_INT ? json.getIntValue() : 0;
        }
    }
}
