package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The book comes back in another place, and its hold is lifted before a colleague who saw later numbers is there. */
class LostBookTest extends ThreeComputers {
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
    void aLostBookIsStillKnownWhenItsReplacementIsRestoredInTurn() {
        String later = backUp(restoreAfterBenIssuedTwoPastAHold());
        CommandLineRunner thirdHost = restoreAndGoOn(carl, later, "third");

        ben.withDatabase(url("third")).run("issue", "inv").failsWith(3, "F004");

        thirdHost.run("issue", "inv").failsWith(3, "F004");
    }

    @Test
    void aReplacementThatIsLostTooStopsTheNextBookFromTheSameBackup() {
        String backup = backUp(anna);
        restoreAndGoOn(anna, backup, "first");
        ben.withDatabase(url("first")).ok("issue", "inv", "--count", "2");
        CommandLineRunner secondHost = restoreAndGoOn(carl, backup, "second");

        ben.withDatabase(url("second")).run("issue", "inv").failsWith(3, "F004");

        secondHost.run("issue", "inv").failsWith(3, "F004");
    }

    @Test
    void anOldFileThatIsPutInAnotherPlaceAndCheckedWithoutAColleagueStopsForEveryone() throws IOException {
        ben.ok("issue", "inv", "--count", "2");
        copy("old", "copy");
        CommandLineRunner newHost = carl.withDatabase(url("copy"));
        newHost.ok("hold", "--reason", "Monday's file");
        acknowledge(newHost, "inv", "credits");

        ben.withDatabase(url("copy")).run("issue", "inv").failsWith(3, "F004");

        newHost.run("issue", "inv").failsWith(3, "F004");
        newHost.ok("reset", "inv", "--next", "5", "--reason", "Ben had issued two");
        assertThat(ben.withDatabase(url("copy")).ok("issue", "inv").lines()).containsExactly("F005");
    }

    @Test
    void anOldFileThatIsPutBackAndThenRestoredElsewhereStopsForEveryone() throws IOException {
        anna.ok("hold", "--reason", "A check");
        acknowledge(anna, "inv", "credits");
        ben.ok("issue", "inv", "--count", "2");
        copy("old", "live");
        carl.ok("hold", "--reason", "Monday's file");
        acknowledge(carl, "inv", "credits");
        CommandLineRunner newHost = restore(carl, "copy");
        acknowledge(newHost, "inv", "credits");

        ben.withDatabase(url("copy")).run("issue", "inv").failsWith(3, "F004");

        newHost.run("issue", "inv").failsWith(3, "F004");
    }

    @Test
    void aHoldOnTheOldBookAfterTheRestoreDoesNotWeakenWhatWasSeenThere() {
        CommandLineRunner newHost = restoreAfterBenIssuedTwo();
        newHost.ok("issue", "inv", "--ref", "Birch");
        ben.ok("hold", "--reason", "The old book, do not use");

        ben.withDatabase(url("copy")).run("issue", "inv").failsWith(3, "F004");

        newHost.run("issue", "inv").failsWith(3, "F004");
        newHost.run("hold", "--list").failsWith(0, "F003 went out twice");
    }

    private CommandLineRunner restoreAfterBenIssuedTwoPastAHold() {
        String backup = backUp(anna);
        anna.ok("hold", "--reason", "A check");
        acknowledge(anna, "inv", "credits");
        ben.ok("issue", "inv", "--count", "2");
        return restoreAndGoOn(carl, backup, "copy");
    }

    /** The admin at the new computer has lifted the hold without asking Ben. */
    private CommandLineRunner restoreAfterBenIssuedTwo() {
        String backup = backUp(anna);
        ben.ok("issue", "inv", "--count", "2", "--ref", "Alder");
        return restoreAndGoOn(carl, backup, "copy");
    }

    private CommandLineRunner restoreAndGoOn(CommandLineRunner by, String backup, String to) {
        CommandLineRunner there = restore(by, backup, to);
        acknowledge(there, "inv", "credits");
        return there;
    }
}
