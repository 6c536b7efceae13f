package dev.counterfoil.exchange.backup;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.counterfoil.model.Entry;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.Sha256;
import dev.counterfoil.values.StoredEntry;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes the lines of a backup. Without {@link #finish()} the result cannot be restored. */
final class BackupWriter implements BookSink {
    private final GZIPOutputStream zip;
    private final MessageDigest checksum = Sha256.newDigest();
    private final JsonGenerator json;
    private final int version;

    BackupWriter(OutputStream out, int version) throws IOException {
        zip = new GZIPOutputStream(out, 1 << 16) {
            {
                // Hashes are most of the file and do not shrink, so a harder try only takes longer.
                def.setLevel(Deflater.BEST_SPEED);
            }
        };
        json = Format.JSON.createGenerator(new DigestOutputStream(zip, checksum));
        json.setRootValueSeparator(null);
        this.version = version;
    }

    @Override
    public void book(String id) {
        try {
            json.writeStartObject();
            text("format", Format.NAME);
            json.writeNumberField("version", version);
            text("book", id);
            endLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void counter(long id, String name, String settings, long entries, String hash) {
        try {
            json.writeStartObject();
            text("counter", name);
            // As text, since many readers of JSON would round 64 bits.
            text("id", id);
            text("settings", settings);
            json.writeNumberField("entries", entries);
            text("hash", hash);
            endLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void entry(StoredEntry stored) {
        Entry entry = stored.entry();
        try {
            json.writeStartObject();
            json.writeNumberField("entry", entry.position());
            text("kind", entry.kind().word());
            text("period", entry.periodKey());
            unlessZero("series", entry.series());
            if (entry.value() != null) {
                json.writeNumberField("value", entry.value());
            }
            text("number", entry.number());
            text("date", entry.date());
            text("reference", entry.reference());
            text("reason", entry.reason());
            text("actor", entry.actor());
            text("login", entry.login());
            text("at", Format.TIME.format(entry.at()));
            text("key", entry.key());
            unlessZero("about", entry.about());
            text("detail", entry.detail());
            text("hash", entry.hash());
            unlessZero("withdrawn-by", stored.withdrawnBy());
            if (stored.approved()) {
                json.writeBooleanField("approved", true);
            }
            endLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends the file with the checksum of all its earlier lines. The stream stays open. */
    void finish() throws IOException {
        json.flush();
        String sum = HexFormat.of().formatHex(checksum.digest());
        json.writeStartObject();
        text("sha256", sum);
        endLine();
        json.flush();
        zip.finish();
    }

    private void text(String name, @Nullable Object value) throws IOException {
        if (value != null) {
            json.writeStringField(name, value.toString());
        }
    }

    private void unlessZero(String name, long value) throws IOException {
        if (value != 0) {
            json.writeNumberField(name, value);
        }
    }

    private void endLine() throws IOException {
        json.writeEndObject();
        json.writeRaw('\n');
    }
}
