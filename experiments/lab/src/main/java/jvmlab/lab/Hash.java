package jvmlab.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Short fingerprints, which tell whether a stored record measured the same thing. */
public final class Hash {
    private static final int BYTES = 10;

    /** About a tenth of a second for each guess at a secret. */
    private static final int STRETCHING_ROUNDS = 200_000;

    private static final Map<String, String> STRETCHED = new ConcurrentHashMap<>();

    private Hash() {}

    /** The hash changes with a secret among the values. As it is published, it is made slow to test guesses against. */
    public static String ofValues(@Nullable Object... values) {
        return hex(sha256().digest(Json.pretty(stretched("", Json.MAPPER.valueToTree(values)))
                .getBytes(UTF_8)));
    }

    private static JsonNode stretched(String name, JsonNode value) {
        if (value instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(stretched(field.getKey(), field.getValue())));
        } else if (value instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, stretched(name, array.get(i)));
            }
        } else if (value.isString() && !Secrets.mask(name, value.asString()).equals(value.asString())) {
            return StringNode.valueOf(STRETCHED.computeIfAbsent(value.asString(), Hash::stretch));
        }
        return value;
    }

    private static String stretch(String secret) {
        var key = new PBEKeySpec(secret.toCharArray(), "jvmlab".getBytes(UTF_8), STRETCHING_ROUNDS, Byte.SIZE * BYTES);
        try {
            return hex(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(key)
                    .getEncoded());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public static String ofFiles(List<Path> files) {
        MessageDigest digest = sha256();
        for (Path file : files) {
            try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
                in.transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot read " + file, e);
            }
        }
        return hex(digest.digest());
    }

    private static String hex(byte[] digest) {
        return HexFormat.of().formatHex(digest, 0, BYTES);
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
