package dev.counterfoil.cli;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three computers share a book in a file, which is copied, put back, restored and moved. */
class OfficeRestoreTest {
    @TempDir
    Path folder;

    private CommandLineRunner anna;
    private CommandLineRunner ben;
    private CommandLineRunner carl;

    @BeforeEach
    void issueTwo() throws IOException {
        anna = computer("anna");
        ben = computer("ben");
        carl = computer("carl");
        anna.ok("init");
        copy("live", "empty");
        anna.ok("create", "inv", "--pattern", "F{N:3}");
        anna.ok("create", "credits", "--pattern", "CR-{YYYY}-{N}", "--restart", "yearly");
        anna.ok("issue", "inv", "--count", "2");
        copy("live", "old");
    }

    private CommandLineRunner computer(String name) {
        return new CommandLineRunner(folder.resolve(name)).withDatabase(url("live"));
    }

    private String url(String name) {
        return "jdbc:sqlite:" + folder.resolve(name + ".db");
    }

    private void copy(String from, String to) throws IOException {
        Files.copy(folder.resolve(from + ".db"), folder.resolve(to + ".db"), REPLACE_EXISTING);
    }

    private CommandLineRunner restore(CommandLineRunner by, String to) {
        String backup = folder.resolve("book.cfbackup").toString();
        by.ok("backup", "--out", backup);
        CommandLineRunner there = by.withDatabase(url(to));
        there.ok("restore", backup);
        return there;
    }

    private static void acknowledge(CommandLineRunner by, String... counters) {
        Stream.of(counters).forEach(counter -> by.ok("acknowledge", counter, "--reason", "Checked"));
    }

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
    void aColleagueWhoSawNumbersThatTheBackupLacksStopsTheRestoredBookForEveryone() {
        CommandLineRunner newHost = restoreAfterBenIssuedTwo();
        CommandLineRunner benThere = ben.withDatabase(url("copy"));

        benThere.run("issue", "inv").failsWith(3, "F004");

        newHost.run("issue", "inv").failsWith(3, "F004");
        newHost.ok("reset", "inv", "--next", "5", "--reason", "Ben had issued two");
        assertThat(benThere.ok("issue", "inv").lines()).containsExactly("F005");
        assertThat(newHost.ok("issue", "inv").lines()).containsExactly("F006");
    }

    @Test
    void aColleagueWhoComesTooLatePutsTheRepeatsOnTheRecordAndIsLetInFromAnotherComputer() {
        CommandLineRunner newHost = restoreAfterBenIssuedTwo();
        newHost.ok("issue", "inv", "--count", "3", "--ref", "Birch");
        CommandLineRunner benThere = ben.withDatabase(url("copy"));

        benThere.run("issue", "inv").failsWith(3);

        newHost.run("reset", "inv", "--next", "6", "--reason", "Two get new invoices")
                .failsWith(0, "F003 went out twice", "F004 went out twice", "Alder", "Birch");
        assertThat(benThere.ok("issue", "inv").lines()).containsExactly("F006");
    }

    @Test
    void anAdminWhoseComputerKnowsOfRepeatsIsToldBeforeTheyAreOnRecord() {
        restoreAfterBenIssuedTwo().ok("issue", "inv", "--count", "3", "--ref", "Birch");

        ben.withDatabase(url("copy"))
                .run("reset", "inv", "--next", "6", "--reason", "Checked")
                .failsWith(0, "F003 went out twice", "F004 went out twice");
    }

    @Test
    void aBlockThatIsReservedOverAColleaguesNumbersIsARepeat() {
        CommandLineRunner newHost = restoreAfterBenIssuedTwo();
        newHost.ok("reserve", "inv", "--count", "5", "--holder", "Van");

        ben.withDatabase(url("copy")).run("issue", "inv").failsWith(3);

        newHost.run("issue", "inv").failsWith(3, "F004");
        newHost.run("hold", "--list").failsWith(0, "F003 went out twice", "Van");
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
    void anOldDrillDoesNotStopABookThatWasRestoredWhole() {
        acknowledge(restore(carl, "drill"), "inv", "credits");
        ben.withDatabase(url("drill")).ok("issue", "inv", "--count", "5");
        anna.ok("issue", "inv");
        CommandLineRunner moved = restore(anna, "new");
        acknowledge(moved, "inv", "credits");

        ben.withDatabase(url("new")).run("issue", "inv").failsWith(3, "two copies");

        assertThat(moved.ok("issue", "inv").lines()).containsExactly("F004");
    }

    @Test
    void aLostBookInWhichAHoldWasLiftedAfterTheBackupIsNoDrill() {
        CommandLineRunner newHost = restoreAfterBenIssuedTwoPastAHold();

        ben.withDatabase(url("copy")).run("issue", "inv").failsWith(3, "F004");

        newHost.run("issue", "inv").failsWith(3, "F004");
    }

    @Test
    void aLostBookIsStillKnownWhenItsReplacementHasMoved() {
        restoreAfterBenIssuedTwoPastAHold();
        Path later = folder.resolve("later.cfbackup");
        carl.withDatabase(url("copy")).ok("backup", "--out", later.toString());
        CommandLineRunner thirdHost = restoreAndGoOn(carl, later, "third");

        ben.withDatabase(url("third")).run("issue", "inv").failsWith(3, "F004");

        thirdHost.run("issue", "inv").failsWith(3, "F004");
    }

    @Test
    void aReplacementThatIsLostTooStopsTheNextBookFromTheSameBackup() {
        Path backup = backUp();
        restoreAndGoOn(anna, backup, "first");
        ben.withDatabase(url("first")).ok("issue", "inv", "--count", "2");
        CommandLineRunner secondHost = restoreAndGoOn(carl, backup, "second");

        ben.withDatabase(url("second")).run("issue", "inv").failsWith(3, "F004");

        secondHost.run("issue", "inv").failsWith(3, "F004");
    }

    private CommandLineRunner restoreAfterBenIssuedTwoPastAHold() {
        Path backup = backUp();
        anna.ok("hold", "--reason", "A check");
        acknowledge(anna, "inv", "credits");
        ben.ok("issue", "inv", "--count", "2");
        return restoreAndGoOn(carl, backup, "copy");
    }

    /** The admin at the new computer has lifted the hold without asking Ben. */
    private CommandLineRunner restoreAfterBenIssuedTwo() {
        Path backup = backUp();
        ben.ok("issue", "inv", "--count", "2", "--ref", "Alder");
        return restoreAndGoOn(carl, backup, "copy");
    }

    private Path backUp() {
        Path backup = folder.resolve("book.cfbackup");
        anna.ok("backup", "--out", backup.toString());
        return backup;
    }

    private CommandLineRunner restoreAndGoOn(CommandLineRunner by, Path backup, String to) {
        CommandLineRunner there = by.withDatabase(url(to));
        there.ok("restore", backup.toString());
        acknowledge(there, "inv", "credits");
        return there;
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
