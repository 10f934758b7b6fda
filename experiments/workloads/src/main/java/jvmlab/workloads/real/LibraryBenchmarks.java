package jvmlab.workloads.real;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.base.Splitter;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSortedSet;
import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import freemarker.template.Configuration;
import freemarker.template.Template;
import freemarker.template.TemplateException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.builder.HashCodeBuilder;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Twenty benchmarks of real libraries, as their users would write them: with no flags, and no care for the warm-up. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@State(Scope.Thread)
public class LibraryBenchmarks {
    private static final int WORDS = 1024;

    private final ObjectMapper mapper = new ObjectMapper();
    private final List<String> words = new ArrayList<>();
    private final List<Order> orders = new ArrayList<>();
    private final Cache<String, Integer> roomy =
            Caffeine.newBuilder().maximumSize(2 * WORDS).build();
    private final Cache<String, Integer> tight =
            Caffeine.newBuilder().maximumSize(WORDS / 4).executor(Runnable::run).build();
    private final LoadingCache<String, Integer> loading =
            CacheBuilder.newBuilder().maximumSize(WORDS / 2).build(CacheLoader.from(String::length));
    private final BloomFilter<CharSequence> seen = BloomFilter.create(Funnels.unencodedCharsFunnel(), WORDS);
    private final String sentence;
    private final String html;
    private final Document page;
    private final byte[] json;
    private final Template template;
    private int next;

    /** What the JSON and template benchmarks work on. */
    public static final class Order {
        public long id;
        public String name = "";
        public double total;
        public List<String> tags = new ArrayList<>();
    }

    public LibraryBenchmarks() {
        Random random = new Random(1);
        for (int i = 0; i < WORDS; i++) {
            words.add(Long.toString(random.nextLong() >>> (1 + random.nextInt(40)), 36));
            roomy.put(words.get(i), i);
            seen.put(words.get(i / 2));
        }
        StringBuilder rows = new StringBuilder("<table>");
        for (int i = 0; i < 40; i++) {
            Order order = new Order();
            order.id = random.nextInt();
            order.name = words.get(i);
            order.total = random.nextInt(10_000) / 100.0;
            order.tags.addAll(words.subList(i, i + 3));
            orders.add(order);
            rows.append("<tr class=r")
                    .append(i % 3)
                    .append("><td><a href='/")
                    .append(order.name)
                    .append("'>x &amp; y</a>");
        }
        sentence = String.join(", ", words.subList(0, 50));
        html = rows.toString();
        page = Jsoup.parse(html);
        try {
            json = mapper.writeValueAsBytes(orders);
            template = new Template(
                    "list",
                    "<#list words as word>${word?index}: ${word?upper_case}<#sep>, </#list>",
                    new Configuration(Configuration.VERSION_2_3_34));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String word() {
        return words.get(next++ & (WORDS - 1));
    }

    @Benchmark
    public Object jacksonRead() throws IOException {
        return mapper.readValue(json, Order[].class);
    }

    @Benchmark
    public Object jacksonWrite() throws IOException {
        return mapper.writeValueAsBytes(orders);
    }

    @Benchmark
    public Object jacksonTree() throws IOException {
        return mapper.readTree(json);
    }

    @Benchmark
    public Object jacksonConvert() {
        return mapper.convertValue(orders.get(0), Map.class);
    }

    @Benchmark
    public int caffeineHit() {
        return Objects.hashCode(roomy.get(word(), String::length));
    }

    @Benchmark
    public int caffeineEvict() {
        return Objects.hashCode(tight.get(word(), String::length));
    }

    @Benchmark
    public Object guavaCache() {
        return loading.getUnchecked(word());
    }

    @Benchmark
    public Object guavaSplit() {
        return Splitter.on(',').trimResults().splitToList(sentence);
    }

    @Benchmark
    public Object guavaSortedSet() {
        return ImmutableSortedSet.copyOf(words);
    }

    @Benchmark
    public Object guavaMultiset() {
        return HashMultiset.create(words);
    }

    @Benchmark
    public Object guavaMurmur() {
        return Hashing.murmur3_128().hashBytes(json);
    }

    @Benchmark
    public boolean guavaBloom() {
        return seen.mightContain(word());
    }

    @Benchmark
    public Object guavaBase64() {
        return BaseEncoding.base64().encode(json);
    }

    @Benchmark
    public Object langReplace() {
        return StringUtils.replaceEach(sentence, new String[] {"a", "1", ", "}, new String[] {"4", "one", ";"});
    }

    @Benchmark
    public Object langDuration() {
        return DurationFormatUtils.formatDurationWords(1_234_567L * (next++ & 0xFFF), true, true);
    }

    @Benchmark
    public int langHashCode() {
        return HashCodeBuilder.reflectionHashCode(orders.get(0));
    }

    @Benchmark
    public Object jsoupParse() {
        return Jsoup.parse(html);
    }

    @Benchmark
    public Object jsoupSelect() {
        return page.select("tr.r1 > td a[href]");
    }

    @Benchmark
    public Object jsoupWrite() {
        return page.outerHtml();
    }

    @Benchmark
    public Object freemarker() throws IOException, TemplateException {
        StringWriter out = new StringWriter();
        template.process(Collections.singletonMap("words", words.subList(0, 40)), out);
        return out;
    }
}
