package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.Request;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.workstation.ComputerSettings;
import dev.counterfoil.workstation.Folders;
import dev.counterfoil.workstation.MemoryKeyring;
import dev.counterfoil.workstation.Workstation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The book comes back in another place, and goes on before a colleague who has later entries is there. */
class LostBookTest extends ThreeComputers {
    @Test
    void aColleagueWhoHasNumbersThatTheBackupLacksStopsTheRestoredBookForEveryone() {
        CommandLineRunner newHost = restoreAfterBenIssuedTwo();
        benStops("copy", newHost);
        newHost.run("reset", "inv", "--next", "5", "--reason", "Ben had issued two")
                .failsWith(0, "Others: 2");
        assertThat(ben.withDatabase(url("copy")).ok("issue", "inv").lines()).containsExactly("F005");
        assertThat(newHost.ok("issue", "inv").lines()).containsExactly("F006");
        assertThat(newHost.ok("numbers", "inv", "--search", "Alder", "--json").json())
                .hasSize(2);
    }

    @Test
    void aColleagueWhoComesTooLatePutsTheRepeatsOnTheRecordAndIsLetInFromAnotherComputer() {
        CommandLineRunner newHost = restoreAfterBenIssuedTwo();
        newHost.ok("issue", "inv", "--count", "3", "--ref", "Birch");
        benStops("copy", newHost);
        newHost.run("acknowledge", "--all", "--reason", "Two get new invoices")
                .failsWith(0, "F003 went out twice", "F004 went out twice", "Alder", "Birch");
        assertThat(ben.withDatabase(url("copy")).ok("issue", "inv").lines()).containsExactly("F006");
    }

    @Test
    void anAdminWhoseComputerKnowsOfRepeatsIsToldBeforeTheyAreOnRecord() {
        restoreAfterBenIssuedTwo().ok("issue", "inv", "--count", "3", "--ref", "Birch");
        ben.withDatabase(url("copy")).run("hold", "--list").failsWith(0, "F003 went out twice", "F004 went out twice");
    }

    @Test
    void aBlockThatIsReservedOverAColleaguesNumbersIsARepeat() {
        CommandLineRunner newHost = restoreAfterBenIssuedTwo();
        newHost.ok("reserve", "inv", "--count", "5", "--holder", "Van");
        benStops("copy", newHost);
        newHost.run("hold", "--list").failsWith(0, "F003 went out twice", "Van");
    }

    @Test
    void anOldDrillThatWasDeclaredStopsNoBookThatIsRestoredLater() {
        restore(carl, "drill").ok("acknowledge", "--all", "--separate", "--reason", "A drill");
        ben.withDatabase(url("drill")).ok("issue", "inv", "--count", "5");
        anna.ok("issue", "inv");
        goOn(restore(anna, "new"));
        assertThat(ben.withDatabase(url("new")).ok("issue", "inv").lines()).containsExactly("F004");
    }

    @Test
    void anAnswerSurvivesTheNextRestore() {
        goOn(restore(carl, "drill"));
        ben.withDatabase(url("drill")).ok("issue", "inv", "--count", "5");
        ben.run("issue", "inv").failsWith(3, "F007");
        anna.ok("acknowledge", "--all", "--practice", "--reason", "A drill");
        goOn(restore(anna, "new"));
        assertThat(ben.withDatabase(url("new")).ok("issue", "inv").lines()).containsExactly("F003");
    }

    @Test
    void aLostBookInWhichAHoldWasLiftedAfterTheBackupIsStillKnown() {
        benStops("copy", restoreAfterBenIssuedTwoPastAHold());
    }

    @Test
    void aLostBookIsStillKnownWhenItsReplacementIsRestoredInTurn() {
        String later = backUp(restoreAfterBenIssuedTwoPastAHold());
        benStops("third", restoreAndGoOn(carl, later, "third"));
    }

    @Test
    void aReplacementThatIsLostTooStopsTheNextBookFromTheSameBackup() {
        String backup = backUp(anna);
        restoreAndGoOn(anna, backup, "first");
        ben.withDatabase(url("first")).ok("issue", "inv", "--count", "2");
        benStops("second", restoreAndGoOn(carl, backup, "second"));
    }

    @Test
    void anOldFileThatIsPutInAnotherPlaceAndCheckedWithoutAColleagueStopsForEveryone() throws IOException {
        ben.ok("issue", "inv", "--count", "2");
        copy("old", "copy");
        CommandLineRunner newHost = carl.withDatabase(url("copy"));
        newHost.ok("hold", "--reason", "Monday's file");
        goOn(newHost);
        benStops("copy", newHost);
        goOn(newHost);
        assertThat(ben.withDatabase(url("copy")).ok("issue", "inv").lines()).containsExactly("F005");
    }

    @Test
    void anOldFileThatIsPutBackAndThenRestoredElsewhereStopsForEveryone() throws IOException {
        anna.ok("hold", "--reason", "A check");
        goOn(anna);
        ben.ok("issue", "inv", "--count", "2");
        copy("old", "live");
        carl.ok("hold", "--reason", "Monday's file");
        goOn(carl);
        benStops("copy", restoreAndGoOn(carl, backUp(carl), "copy"));
    }

    @Test
    void aHoldOnTheOldBookAfterTheRestoreDoesNotWeakenWhatWasSeenThere() {
        CommandLineRunner newHost = restoreAfterBenIssuedTwo();
        newHost.ok("issue", "inv", "--ref", "Birch");
        ben.ok("hold", "--reason", "The old book, do not use");
        benStops("copy", newHost);
        newHost.run("hold", "--list").failsWith(0, "F003 went out twice");
    }

    @Test
    void aColleaguesCopyIsABackupWithItsWithdrawals() throws IOException {
        anna.ok("reset", "inv", "--next", "2", "--withdraw", "--reason", "A test");
        anna.ok("issue", "inv", "--ref", "Alder");
        ben.ok("list");
        String whole = anna.ok("verify", "--json").out();
        Files.delete(folder.resolve("live.db"));
        ben.run("list").failsWith(4, "knew one", "backup --copy");
        carl.run("backup", "--copy", "--out", folder.resolve("none.cfbackup").toString())
                .failsWith(3, "no copy");

        String backup = folder.resolve("copy.cfbackup").toString();
        ben.ok("backup", "--copy", "--out", backup);
        assertThat(carl.ok("verify", "--file", backup, "--json").lines())
                .containsExactlyInAnyOrderElementsOf(whole.lines().toList());
        assertThat(restoreAndGoOn(carl, backup, "copy").ok("issue", "inv").lines())
                .containsExactly("F003");
    }

    @Test
    void theSettingsCanLimitACopyToWhatItsComputerWrote() throws IOException {
        Path settings = Files.writeString(folder.resolve("settings.properties"), "copy = own");
        Workstation limited =
                new Workstation(Folders.under(ben.home()), new MemoryKeyring(), new ComputerSettings(settings));
        anna.ok("issue", "inv", "--ref", "Alder");
        limited.use(
                limited.choose(url("live")),
                null,
                book -> List.of(
                        book.counters(),
                        book.issue("inv", Request.one().withReference("Birch")),
                        book.copies().catchUp(true)));
        try (Stream<Path> files = Files.walk(ben.home())) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> Tools.unchecked(() -> Files.readString(file)))
                            .collect(Collectors.joining()))
                    .contains("Birch")
                    .doesNotContain("Alder");
        }
        copy("old", "live");
        ben.run("issue", "inv").failsWith(3, "F004");
    }

    private void benStops(String book, CommandLineRunner itsHost) {
        ben.withDatabase(url(book)).run("issue", "inv").failsWith(3, "F004");
        itsHost.run("issue", "inv").failsWith(3, "F004");
    }

    private CommandLineRunner restoreAfterBenIssuedTwoPastAHold() {
        String backup = backUp(anna);
        anna.ok("hold", "--reason", "A check");
        goOn(anna);
        ben.ok("issue", "inv", "--count", "2");
        return restoreAndGoOn(carl, backup, "copy");
    }

    /** The admin at the new computer has gone on without waiting for Ben. */
    private CommandLineRunner restoreAfterBenIssuedTwo() {
        String backup = backUp(anna);
        ben.ok("issue", "inv", "--count", "2", "--ref", "Alder");
        return restoreAndGoOn(carl, backup, "copy");
    }

    private CommandLineRunner restoreAndGoOn(CommandLineRunner by, String backup, String to) {
        CommandLineRunner there = restore(by, backup, to);
        goOn(there);
        return there;
    }
}
