package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.Sheets;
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
                    .filter(file -> file.getParent().getParent().endsWith("counters"))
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

        anna.run("acknowledge", "inv", "--reason", "Looks right").failsWith(3, "F003");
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

        onTheCopy.run("issue", "inv").failsWith(3, "live.db", "F003");
        assertThat(ben.ok("issue", "inv").lines()).containsExactly("F004");
    }

    @Test
    void thousandsOfRepeatsMakeOneHold() throws IOException {
        ben.ok("issue", "inv", "--count", "5000");
        copy("old", "live");
        carl.ok("issue", "inv", "--count", "5000");

        ben.run("issue", "inv").failsWith(3, "F5002");
        carl.ok("reset", "inv", "--next", "5003", "--reason", "Checked");

        assertThat(ben.ok("issue", "inv").lines()).containsExactly("F5003");
        assertThat(carl.ok("history", "inv", "--kind", "hold", "--json").json()).hasSize(1);
    }

    @Test
    void aNumberOfADrillStopsNoOtherCounterOfTheOriginal() {
        ben.ok("list");
        acknowledge(restore(carl, "copy"), "inv", "credits");
        ben.withDatabase(url("copy")).ok("issue", "inv", "--ref", "Drill");
        anna.ok("issue", "inv", "--count", "3");
        anna.ok("hold", "inv", "--reason", "One counter only");

        ben.run("issue", "inv").failsWith(3);

        anna.ok("issue", "credits");
    }

    @Test
    void aComputerThatKnowsTwoLiveCopiesIsLetInByAHoldFromAnother() {
        CommandLineRunner newHost = restore(carl, "copy");
        acknowledge(newHost, "inv", "credits");
        ben.ok("issue", "inv", "--ref", "Alder");
        newHost.ok("issue", "inv", "--count", "2", "--ref", "Birch");
        CommandLineRunner benThere = ben.withDatabase(url("copy"));
        benThere.run("issue", "inv").failsWith(3, "two copies");

        newHost.ok("hold", "inv", "--reason", "Ben is refused");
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

        onTheCopy.run("issue", "inv").failsWith(3, "two copies");
        assertThat(anna.ok("issue", "inv").lines()).containsExactly("F003");
    }

    @Test
    void aRestoreThatLacksNoNumberIsAcknowledgedThoughAnEarlierOneWas() {
        acknowledge(restore(anna, "first"), "inv");
        CommandLineRunner second = restore(anna, "second");
        acknowledge(second, "inv", "credits");

        assertThat(second.ok("issue", "inv").lines()).containsExactly("F003");
        second.ok("issue", "credits");
        assertThat(second.ok("history", "inv").out()).contains("first.db");
    }

    @Test
    void lookingAtAColleaguesCopyStopsNobody() {
        CommandLineRunner onTheCopy = restore(anna, "copy");
        acknowledge(onTheCopy, "inv");
        onTheCopy.ok("issue", "inv", "--count", "5");
        ben.ok("issue", "inv");
        ben.withDatabase(url("copy")).ok("list");

        assertThat(ben.ok("issue", "inv").lines()).containsExactly("F004");
    }

    @Test
    void aDoubtAboutAnArchivedCounterIsOfferedForAnAnswer() {
        CommandLineRunner onTheCopy = restore(anna, "copy");
        acknowledge(onTheCopy, "inv");
        ben.ok("change", "inv", "--archived", "--reason", "Done with");

        anna.run("issue", "credits").failsWith(3, "two copies");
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
        acknowledge(anna, "inv", "credits");
        anna.ok("verify");
    }

    @Test
    void aDamagedRecordOfACounterThatIsGoneIsNoticed() throws IOException {
        damageRecords(anna);
        copy("empty", "live");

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

        assertThat(ben.run("verify").failsWith(1).out()).contains(repeat);
        ben.run("issue", "inv").failsWith(3, "F003");
        carl.run("hold", "--list").failsWith(0, repeat);
        ben.run("reset", "inv", "--next", "4", "--reason", "Restored").failsWith(0, repeat);

        assertThat(carl.ok("verify").out()).containsOnlyOnce(repeat[0]);
        carl.run("report").failsWith(0, repeat);
        Path report = folder.resolve("report.pdf");
        carl.ok("report", "--out", report.toString());
        assertThat(Sheets.pdfText(report).replaceAll("\\s+", " "))
                .contains("Numbers that went out twice")
                .contains(repeat);
    }
}
