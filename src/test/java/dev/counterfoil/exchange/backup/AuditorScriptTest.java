package dev.counterfoil.exchange.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.ledger.state.Chain;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Progress;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the script that the packages have, and {@code verify --file} beside it, on the same forged backups. */
class AuditorScriptTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> HASHED =
            List.of("entry kind period series value number date reference reason actor login at key about detail"
                    .split(" ", -1));

    /** What it takes to see a forgery. */
    private enum Seen {
        ALONE,
        WITH_CHECKPOINT
    }

    /** The lines of a backup but for its checksum. The counter that is forged is the last. */
    private record Forgery(List<ObjectNode> lines) {
        ObjectNode counter() {
            return lines.stream()
                    .filter(line -> line.has("counter"))
                    .reduce((first, later) -> later)
                    .orElseThrow();
        }

        List<ObjectNode> entries() {
            return lines.subList(lines.indexOf(counter()) + 1, lines.size());
        }

        ObjectNode first(String kind) {
            return entries().stream()
                    .filter(line -> line.get("kind").asText().equals(kind))
                    .findFirst()
                    .orElseThrow();
        }

        void cutTail() {
            lines.remove(lines.size() - 1);
        }

        void rehash() {
            String hash = Chain.ORIGIN;
            for (ObjectNode entry : entries()) {
                ObjectNode full =
                        JSON.createObjectNode().put("series", 0).put("about", 0).setAll(entry);
                hash = Chain.hashOf(Stream.concat(
                                Stream.of(hash),
                                HASHED.stream()
                                        .map(name ->
                                                full.has(name) ? full.get(name).asText() : null))
                        .toArray());
                entry.put("hash", hash);
            }
            counter().put("entries", entries().size()).put("hash", hash);
        }
    }

    @TempDir
    static Path folder;

    private static Path python;
    private static String source;
    private static Path backup;
    private static Path kept;
    private static CommandLineRunner auditor;

    @BeforeAll
    static void workAndBackUp() throws IOException {
        python = Tools.require(Tools.findProgram("python3"), "Python 3");
        source = Files.readString(Path.of("installer/check-backup.py"));
        Files.writeString(folder.resolve("check.py"), source);
        backup = folder.resolve("book.cfbackup");
        kept = folder.resolve("kept.txt");
        Path register = Files.writeString(folder.resolve("old.csv"), "Number;Date\nR1;2025-01-02\nR2;2025-01-03\n");
        CommandLineRunner office =
                new CommandLineRunner(folder).withDatabase("jdbc:sqlite:" + folder.resolve("book.db"));
        office.ok("init");
        office.ok("issue", "by-clerk", "--create", "--key", "first");
        office.ok("import", "inv", register.toString(), "--create");
        office.ok("column", "add", "inv", "Amount", "--type", "amount");
        office.ok("issue", "inv", "--ref", "Bäckerei 𝄞 a=b", "--set", "Amount=1.50", "--count", "3");
        office.ok("note", "inv", "R3", "--set", "Amount=2");
        office.ok("void", "inv", "R4", "--reason", "Twice");
        office.ok("correct", "inv", "R3", "--ref", "Erle", "--reason", "Typo");
        office.ok("reset", "inv", "--next", "5", "--withdraw", "--reason", "Test");
        office.ok("reserve", "inv", "--count", "2", "--holder", "Van");
        office.ok("change", "inv", "--name", "invoices", "--reason", "Clearer");
        office.ok("issue", "invoices");
        office.ok("checkpoint", "--out", kept.toString());
        office.ok("backup", "--out", backup.toString());
        auditor = new CommandLineRunner(folder.resolve("auditor"));
    }

    static Stream<Arguments> forgeries() {
        return Stream.of(
                forgery(
                        "an edited entry",
                        Seen.ALONE,
                        "does not match its hash",
                        file -> file.first("issue").put("reference", "Other")),
                forgery("a deleted entry", Seen.ALONE, "follows entry", file -> file.lines.remove(file.first("void"))),
                forgery(
                        "an inserted entry",
                        Seen.ALONE,
                        "follows entry",
                        file -> file.entries().add(6, file.first("issue"))),
                forgery(
                        "entries in another order",
                        Seen.ALONE,
                        "follows entry",
                        file -> Collections.swap(file.entries(), 5, 6)),
                forgery("a cut tail", Seen.ALONE, "the end is cut", Forgery::cutTail),
                forgery(
                        "a reset without approval",
                        Seen.ALONE,
                        "no admin",
                        file -> file.first("reset").remove("approved")),
                forgery(
                        "a counter without approval",
                        Seen.ALONE,
                        "no admin",
                        file -> file.first("create").remove("approved")),
                forgery(
                        "an import without approval",
                        Seen.ALONE,
                        "entry 3 needs an admin",
                        file -> file.first("register").remove("approved")),
                forgery(
                        "a number marked as withdrawn",
                        Seen.ALONE,
                        "by no reset",
                        file -> file.first("issue").put("withdrawn-by", 99)),
                forgery(
                        "a withdrawal unmarked",
                        Seen.ALONE,
                        "did not withdraw",
                        file -> file.entries().forEach(entry -> entry.remove("withdrawn-by"))),
                forgery(
                        "another name",
                        Seen.ALONE,
                        "its history names it",
                        file -> file.counter().put("counter", "drafts")),
                forgery("an invented kind", Seen.ALONE, "no admin", file -> {
                    file.first("note").put("kind", "gift");
                    file.rehash();
                }),
                forgery("a history rewritten whole", Seen.WITH_CHECKPOINT, "invoices: no history leads", file -> {
                    file.first("issue").put("reference", "Other");
                    file.rehash();
                }),
                forgery("a tail cut cleanly", Seen.WITH_CHECKPOINT, "invoices: no history leads", file -> {
                    file.cutTail();
                    file.rehash();
                }),
                forgery(
                        "a counter that is gone",
                        Seen.WITH_CHECKPOINT,
                        "by-clerk: no history leads",
                        file -> file.lines.subList(1, 4).clear()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forgeries")
    void findsAForgeryWhoseChecksumWasRenewed(String name, Seen seen, String says, Consumer<Forgery> forge)
            throws IOException {
        Forgery forgery = new Forgery(new ArrayList<>());
        for (String line : text().lines().toList()) {
            forgery.lines.add((ObjectNode) JSON.readTree(line));
        }
        forgery.cutTail();
        forge.accept(forgery);
        String body = forgery.lines.stream().map(line -> line + "\n").collect(Collectors.joining());
        String sum = HexFormat.of().formatHex(Sha256.newDigest().digest(body.getBytes(UTF_8)));
        Path file = save(BackupFormatTest.zip((body + "{\"sha256\":\"" + sum + "\"}\n").getBytes(UTF_8)));

        assertThat(both(seen == Seen.ALONE ? 1 : 0, file)).contains(seen == Seen.ALONE ? says : "Verified");
        assertThat(both(1, file, kept)).contains(says);
    }

    @Test
    void passesAnHonestBackupWithTheHashesOfItsCheckpoint() throws IOException {
        assertThat(text()).startsWith("{\"format\":\"counterfoil-backup\",\"version\":3,");
        assertThat(both(0, backup, kept))
                .contains(between(Files.readString(kept), "Hash: ", "\n").strip());
        assertThat(auditor.home()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"release-1/h2.cfbackup", "dev/counterfoil/exchange/backup/version-1.cfbackup"})
    void passesTheBackupsOfReleaseOne(String file) {
        assertThat(both(0, Path.of("src/test/resources", file))).contains("Verified");
    }

    @Test
    void passesABookThatWasRestoredSince() throws IOException {
        Path later = folder.resolve("later.cfbackup");
        try (Book restored = Book.open("jdbc:sqlite:" + folder.resolve("restored.db"))) {
            BackupFile.restore(restored, backup, Progress.NONE);
            restored.acknowledge("invoices", "Checked");
            restored.issue("invoices");
            BackupFile.write(restored, later, Progress.NONE);
        }
        String mailed = "Dear auditor,\r\n"
                + Files.readString(kept)
                        .replace("Hash: ", "Hash:\n")
                        .lines()
                        .map(line -> "> " + line + " \r\n")
                        .collect(Collectors.joining())
                + "Regards";
        both(0, later, Files.writeString(folder.resolve("mailed.txt"), mailed));
    }

    @Test
    void findsADamagedFile() throws IOException {
        byte[] whole = Files.readAllBytes(backup);
        both(1, save(Arrays.copyOf(whole, whole.length - 30)));
        String text = text();
        assertThat(both(
                        1,
                        save(BackupFormatTest.zip(
                                text.substring(0, text.indexOf("{\"sha256")).getBytes(UTF_8)))))
                .contains("cut short");
        assertThat(both(
                        1,
                        save(BackupFormatTest.zip(
                                text.replace("\"version\":3", "\"version\":1").getBytes(UTF_8)))))
                .contains("checksum");
    }

    @Test
    void aCheckpointThatLostItsEndDoesNotPass() throws IOException {
        String text = Files.readString(kept).strip();
        Path cut = Files.writeString(folder.resolve("cut.txt"), text.substring(0, text.length() - 1));
        assertThat(script(1, backup, cut)).contains("cut short or mistyped");
        auditor.run("verify", "--file", backup.toString(), "--against", cut.toString())
                .failsWith(2, "can be read: 1 of 2");
    }

    @Test
    void theScriptKnowsWhichKindsNeedNoAdmin() {
        assertThat(between(source, "CLERKS = \"", "\"").split(" ", -1))
                .as("CLERKS in check-backup.py")
                .containsExactlyInAnyOrderElementsOf(Stream.of(EntryKind.values())
                        .filter(kind -> !kind.isAdmin() && kind != EntryKind.IMPORT && kind != EntryKind.UNREADABLE)
                        .map(EntryKind::word)
                        .toList());
    }

    private static Arguments forgery(String name, Seen seen, String says, Consumer<Forgery> forge) {
        return arguments(name, seen, says, forge);
    }

    /** Asserts the exit code of both, and returns what the script printed. */
    private static String both(int exit, Path... files) {
        List<String> command = new ArrayList<>(List.of("verify", "--file", files[0].toString()));
        if (files.length > 1) {
            command.addAll(List.of("--against", files[1].toString()));
        }
        CommandLineRunner.Result result = auditor.run(command.toArray(String[]::new));
        assertThat(result.exit()).as(result.out() + result.err()).isEqualTo(exit);
        return script(exit, files);
    }

    private static String script(int exit, Path... files) {
        return Tools.unchecked(() -> {
            Process process = new ProcessBuilder(
                            Stream.concat(Stream.of(python, folder.resolve("check.py")), Stream.of(files))
                                    .map(Path::toString)
                                    .toList())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(output).isEqualTo(exit);
            assertThat(output).doesNotContain("Traceback");
            return output;
        });
    }

    private static String text() throws IOException {
        return new String(BackupFormatTest.unzip(Files.readAllBytes(backup)), UTF_8);
    }

    private static Path save(byte[] content) throws IOException {
        return Files.write(folder.resolve("forged.cfbackup"), content);
    }

    private static String between(String text, String before, String after) {
        int start = text.indexOf(before) + before.length();
        return text.substring(start, text.indexOf(after, start));
    }
}
