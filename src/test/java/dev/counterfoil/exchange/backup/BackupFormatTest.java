package dev.counterfoil.exchange.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.StoredEntry;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BackupFormatTest {
    private record Head(long id, String name, String settings, long entries, String hash) {}

    private static final class Collected implements BookSink {
        final List<Object> items = new ArrayList<>();

        @Override
        public void counter(long id, String name, String settings, long entries, String hash) {
            items.add(new Head(id, name, settings, entries, hash));
        }

        @Override
        public void entry(StoredEntry entry) {
            items.add(entry);
        }
    }

    @Property(seed = "1", tries = 100)
    void whatIsWrittenReadsBackTheSame(@ForAll("books") List<Object> book) throws IOException {
        assertThat(read(write(book))).isEqualTo(book);
    }

    @Property(seed = "2", tries = 200)
    void aFileCutAnywhereIsRefused(@ForAll("books") List<Object> book, @ForAll @IntRange(max = 99_999) int place)
            throws IOException {
        byte[] file = write(book);
        byte[] text = unzip(file);

        assertRefused(Arrays.copyOf(file, place % file.length));
        assertRefused(Arrays.copyOf(file, file.length - 1 - place % 8));
        assertRefused(zip(Arrays.copyOf(text, place % text.length)));
    }

    @Property(seed = "3", tries = 400)
    void anyEditedByteIsRefused(
            @ForAll("books") List<Object> book,
            @ForAll @IntRange(max = 99_999) int place,
            @ForAll @IntRange(min = 1, max = 255) int flip)
            throws IOException {
        byte[] text = unzip(write(book));
        text[place % text.length] ^= (byte) flip;

        assertRefused(zip(text));
    }

    @Property(seed = "4", tries = 100)
    void aRemovedOrRepeatedLineIsRefused(
            @ForAll("books") List<Object> book, @ForAll @IntRange(max = 999) int place, @ForAll boolean remove)
            throws IOException {
        List<String> lines =
                new ArrayList<>(new String(unzip(write(book)), UTF_8).lines().toList());
        int index = place % lines.size();
        if (remove) {
            lines.remove(index);
        } else {
            lines.add(index, lines.get(index));
        }

        assertRefused(zip((String.join("\n", lines) + "\n").getBytes(UTF_8)));
    }

    @Test
    void aNewerVersionIsRefusedPlainly() {
        assertThatThrownBy(() -> read(zip("{\"format\":\"counterfoil-backup\",\"version\":4}\n".getBytes(UTF_8))))
                .hasMessageContaining("newer release");
    }

    @Test
    void aLineWithoutEndIsNotReadIntoMemory() {
        assertThatThrownBy(() -> read(zip(new byte[5 << 20]))).hasRootCauseMessage("Wrong or missing: length");
    }

    @Provide
    Arbitrary<List<Object>> books() {
        Arbitrary<String> text = Arbitraries.of("a", "ü", "\"", "\\", "\n", "\r", " ", "{", "漢", "🧾")
                .list()
                .ofMinSize(1)
                .ofMaxSize(6)
                .map(parts -> String.join("", parts));
        Arbitrary<Long> number = Arbitraries.longs();
        Arbitrary<Head> head =
                Combinators.combine(number, text, text, number, text).as(Head::new);
        Arbitrary<StoredEntry> entry = Combinators.combine(
                        text.injectNull(0.3).list().ofSize(7),
                        text,
                        number.list().ofSize(3),
                        number.injectNull(0.3),
                        Arbitraries.of(EntryKind.class),
                        Arbitraries.integers().between(0, 99_999),
                        Arbitraries.of(true, false))
                .as((t, actor, n, value, kind, small, approved) -> new StoredEntry(
                        new Entry(
                                n.get(0),
                                kind,
                                t.get(0),
                                small % 3,
                                value,
                                t.get(1),
                                small % 2 == 0 ? null : LocalDate.ofEpochDay(small),
                                t.get(2),
                                t.get(3),
                                actor,
                                t.get(4),
                                Instant.ofEpochMilli(small * 86_400_001L),
                                t.get(5),
                                n.get(1),
                                t.get(6),
                                "#" + actor),
                        n.get(2),
                        approved));
        return Combinators.combine(head, entry.list().ofMaxSize(4))
                .as((first, rest) ->
                        Stream.<Object>concat(Stream.of(first), rest.stream()).toList())
                .list()
                .ofMaxSize(3)
                .map(counters -> counters.stream().flatMap(List::stream).toList());
    }

    private static void assertRefused(byte[] file) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(BackupReader.Unreadable.class);
    }

    private static byte[] write(List<Object> book) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        BackupWriter writer = new BackupWriter(file, 1);
        writer.book("00000000-0000-0000-0000-000000000001");
        for (Object item : book) {
            if (item instanceof Head head) {
                writer.counter(head.id, head.name, head.settings, head.entries, head.hash);
            } else {
                writer.entry((StoredEntry) item);
            }
        }
        writer.finish();
        return file.toByteArray();
    }

    private static List<Object> read(byte[] file) throws IOException {
        Collected collected = new Collected();
        BackupReader.read(new ByteArrayInputStream(file), collected);
        return collected.items;
    }

    static byte[] unzip(byte[] file) throws IOException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(file))) {
            return in.readAllBytes();
        }
    }

    static byte[] zip(byte[] text) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(file)) {
            out.write(text);
        }
        return file.toByteArray();
    }
}
