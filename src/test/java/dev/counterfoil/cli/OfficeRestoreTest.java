package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An office's book is copied, put back, restored and moved. */
class OfficeRestoreTest extends ThreeComputers {
    private static void damageRecords(CommandLineRunner of) throws IOException {
        try (Stream<Path> files = Files.walk(of.home())) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(file -> file.toString().endsWith(".entries"))
                    .toList()) {
                Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 20));
            }
        }
    }

    @Test
    void aComputerAddsWhatItHasSeenToAHoldThatAnAdminPlaced() throws IOException {
        ben.ok("issue", "inv");
        copy("old", "live");
        anna.ok("hold", "--reason", "Restored");

        ben.run("issue", "credits").failsWith(3);

        assertThat(anna.ok("hold", "--list", "inv", "--json").json())
                .singleElement()
                .matches(line -> line.get("seen").asText().equals("F003"));
        anna.ok("acknowledge", "inv", "--reason", "Restored");
        assertThat(anna.ok("issue", "inv").lines()).containsExactly("F004");
    }

    @Test
    void aResetThatIsSentAgainAfterARenameIsAnswered() {
        String[] reset = {"reset", "inv", "--next", "10", "--reason", "Paper book", "--key", "k"};
        String answer = anna.ok(reset).out();
        anna.ok("change", "inv", "--name", "sales", "--reason", "Renamed");

        assertThat(anna.ok(reset).out()).isEqualTo(answer);
    }

    @Test
    void aNumberThatIsReadDuringAHoldIsRemembered() throws IOException {
        ben.ok("list");
        carl.ok("issue", "inv");
        carl.ok("hold", "--reason", "The server is failing");
        ben.ok("list");
        copy("old", "live");

        ben.run("issue", "inv").failsWith(3, "F003");
    }

    @Test
    void aNumberThatIsReadInOneOfTwoCopiesIsNotGivenByTheOther() {
        CommandLineRunner onTheCopy = restore(anna, "copy");
        acknowledge(onTheCopy, "inv");
        ben.ok("issue", "inv");
        anna.ok("list");

        onTheCopy.run("issue", "inv").failsWith(3, "F003");
        ben.run("issue", "inv").failsWith(3, "lacks entries");
    }

    @Test
    void thousandsOfRepeatsAreEachOnTheRecordOnce() throws IOException {
        ben.ok("issue", "inv", "--count", "5000");
        copy("old", "live");
        carl.ok("issue", "inv", "--count", "5000");

        ben.run("issue", "inv").failsWith(3, "F5002");
        carl.run("acknowledge", "--all", "--reason", "Checked").failsWith(0, "and 4980 more");

        assertThat(ben.ok("issue", "inv").lines()).containsExactly("F5003");
        assertThat(carl.ok("verify", "inv", "--json").json().get(0).get("findings"))
                .hasSize(5000);
    }

    @Test
    void aDrillThatWasNotDeclaredStopsTheOriginalUntilItIsAnswered() {
        ben.ok("list");
        acknowledge(restore(carl, "copy"), "inv", "credits");
        ben.withDatabase(url("copy")).ok("issue", "inv", "--ref", "Drill");
        anna.ok("issue", "inv", "--count", "3");
        ben.run("issue", "inv").failsWith(3);
        anna.run("issue", "credits").failsWith(3);
        anna.ok("acknowledge", "--all", "--practice", "--reason", "A drill");
        assertThat(ben.ok("issue", "inv").lines()).containsExactly("F006");
        assertThat(anna.ok("verify").out()).doesNotContain("twice");
    }

    @Test
    void aComputerThatKnowsTwoLiveCopiesIsLetInFromAnother() {
        CommandLineRunner newHost = restore(carl, "copy");
        acknowledge(newHost, "inv", "credits");
        ben.ok("issue", "inv", "--ref", "Alder");
        newHost.ok("issue", "inv", "--count", "2", "--ref", "Birch");
        CommandLineRunner benThere = ben.withDatabase(url("copy"));

        benThere.run("issue", "inv").failsWith(3);
        newHost.run("reset", "inv", "--next", "5", "--reason", "Checked").failsWith(0, "F003 went out twice");

        assertThat(benThere.ok("issue", "inv").lines()).containsExactly("F005");
    }

    @Test
    void theCopyThatWasGivenUpStopsAtOnce() {
        CommandLineRunner onTheCopy = restore(anna, "copy");
        acknowledge(onTheCopy, "inv");
        anna.run("issue", "inv").failsWith(3, "copy.db");
        acknowledge(anna, "inv");
        onTheCopy.run("issue", "inv").failsWith(3, "lacks entries");
        assertThat(anna.ok("issue", "inv").lines()).containsExactly("F003");
    }

    @Test
    void aRestoreThatLacksNoNumberIsAcknowledgedThoughAnEarlierOneWas() {
        acknowledge(restore(anna, "first"), "inv");
        CommandLineRunner second = restore(anna, "second");
        acknowledge(second, "inv", "credits");

        assertThat(second.ok("issue", "inv").lines()).containsExactly("F003");
        second.ok("issue", "credits");
        assertThat(second.ok("history", "inv", "--kind", "acknowledge", "--json")
                        .json())
                .hasSize(2);
    }

    @Test
    void lookingAtAColleaguesSeparateCopyStopsNobody() {
        CommandLineRunner onTheCopy = restore(anna, "copy");
        onTheCopy.ok("acknowledge", "--all", "--separate", "--reason", "Staging");
        onTheCopy.ok("issue", "inv", "--count", "5");
        ben.ok("issue", "inv");
        ben.withDatabase(url("copy")).ok("list");

        assertThat(ben.ok("issue", "inv").lines()).containsExactly("F004");
    }

    @Test
    void anArchivedCounterThatIsStoppedIsOfferedForAnAnswer() {
        CommandLineRunner onTheCopy = restore(anna, "copy");
        acknowledge(onTheCopy, "inv");
        ben.ok("change", "inv", "--archived", "--reason", "Done with");

        anna.run("issue", "credits").failsWith(3, "lacks entries");
        assertThat(anna.ok("hold", "--list", "inv", "--json").json())
                .singleElement()
                .matches(line -> line.get("held").asBoolean());
    }

    @Test
    void ordinaryLifeRaisesNoAlarm() throws IOException {
        ben.ok("issue", "credits", "--date", "2024-12-31");
        ben.ok("issue", "credits");
        ben.ok("issue", "inv");
        anna.ok("reset", "inv", "--next", "3", "--withdraw", "--reason", "A test");
        anna.ok("change", "credits", "--name", "notes", "--reason", "Shorter");
        anna.ok("move", "--to", url("new"));
        assertThat(ben.withDatabase(url("new")).ok("issue", "inv").lines()).containsExactly("F003");
        Files.delete(folder.resolve("live.db"));
        anna.withDatabase(url("new")).ok("move", "--to", url("live"));

        assertThat(ben.ok("issue", "inv").lines()).containsExactly("F004");
        assertThat(anna.ok("issue", "inv").lines()).containsExactly("F005");
        ben.ok("issue", "notes");
        Stream.of(anna, ben, carl).forEach(each -> each.ok("verify"));
    }

    @Test
    void verifyTellsOfADamagedRecordUntilAnAdminHasLooked() throws IOException {
        damageRecords(anna);

        assertThat(anna.run("verify", "inv").failsWith(1).out()).contains("damaged");
        goOn(anna);
        anna.ok("verify");
    }

    @Test
    void aDamagedRecordOfACounterThatIsGoneIsNoticed() throws IOException {
        damageRecords(anna);
        copy("empty", "live");

        Tools.deleteTree(anna.home().resolve("backups"));
        anna.run("issue", "inv", "--create").failsWith(3, "damaged");
        anna.ok("create", "inv", "--pattern", "F{N:3}");
        anna.run("issue", "inv").failsWith(3, "damaged");
        anna.ok("reset", "inv", "--next", "3", "--reason", "From the documents");
        assertThat(anna.ok("issue", "inv").lines()).containsExactly("F003");
    }

    @Test
    void aReaderRemembersACounterThatWasMadeAgain() throws IOException {
        copy("empty", "live");
        ben.ok("create", "inv", "--pattern", "F{N:3}", "--last", "F002");
        copy("live", "old");
        ben.ok("issue", "inv");
        anna.ok("list");
        copy("old", "live");

        anna.run("issue", "inv").failsWith(3, "F003");
    }

    @Test
    void verifyAndTheReportNameARepeatedNumberWithBothReferences() throws IOException {
        ben.ok("issue", "inv", "--ref", "Alder");
        copy("old", "live");
        carl.ok("issue", "inv", "--ref", "Birch");
        String[] repeat = {"F003 went out twice", "Alder", "Birch"};

        assertThat(ben.run("verify").failsWith(1).out()).contains("F003");
        ben.run("issue", "inv").failsWith(3, "F003");
        carl.run("hold", "--list").failsWith(0, repeat);
        ben.run("acknowledge", "--all", "--reason", "Restored").failsWith(0, repeat);

        assertThat(carl.ok("verify").out()).containsOnlyOnce(repeat[0]);
        carl.run("report").failsWith(0, repeat);
        Path report = folder.resolve("report.pdf");
        carl.ok("report", "--out", report.toString());
        assertThat(Sheets.pdfText(report).replaceAll("\\s+", " "))
                .contains("Numbers that went out twice")
                .contains(repeat);
    }
}
