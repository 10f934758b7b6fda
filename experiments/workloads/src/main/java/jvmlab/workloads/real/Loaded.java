package jvmlab.workloads.real;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.h2.Driver;

/** Fills the heap with so many rows of H2 or documents of Lucene, prints {@code ready}, and waits for its input to end. */
public final class Loaded {
    private static final List<Object> KEPT = new ArrayList<>();

    private Loaded() {}

    public static void main(String[] args) throws IOException, SQLException {
        int count = Integer.parseInt(args[1]);
        if (args[0].equals("H2")) {
            database(count);
        } else {
            index(count);
        }
        System.out.println("ready");
        System.in.read();
    }

    private static void database(int rows) throws SQLException {
        Connection database = new Driver().connect("jdbc:h2:mem:", new Properties());
        KEPT.add(database);
        Random random = new Random(1);
        try (Statement statement = database.createStatement()) {
            statement.execute(
                    "create table orders(id int primary key, customer bigint, amount decimal(9,2), note varchar)");
            statement.execute("create index on orders(customer)");
        }
        try (PreparedStatement insert = database.prepareStatement("insert into orders values(?, ?, ?, ?)")) {
            for (int id = 0; id < rows; id++) {
                insert.setInt(1, id);
                insert.setLong(2, id / 7);
                insert.setDouble(3, random.nextInt(100_000) / 100.0);
                insert.setString(4, Words.of(random, 4));
                insert.execute();
            }
        }
    }

    /** Lucene flushes by count here. By memory, which it estimates from the mode, each mode would hold other segments. */
    private static void index(int documents) throws IOException {
        IndexWriter writer = new IndexWriter(
                new ByteBuffersDirectory(),
                new IndexWriterConfig(new StandardAnalyzer())
                        .setMergeScheduler(new SerialMergeScheduler())
                        .setMaxBufferedDocs(documents / 3 + 1)
                        .setRAMBufferSizeMB(IndexWriterConfig.DISABLE_AUTO_FLUSH));
        KEPT.add(writer);
        Random random = new Random(1);
        for (int id = 0; id < documents; id++) {
            Document document = new Document();
            document.add(new StringField("id", Integer.toString(id), Field.Store.YES));
            document.add(new TextField("body", Words.of(random, 100), Field.Store.YES));
            writer.addDocument(document);
            if (id == documents * 3 / 4) {
                KEPT.add(DirectoryReader.open(writer));
            }
        }
    }
}
