package dev.counterfoil.cli;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Three computers share a book in a file, with two numbers issued and a copy of it as it then stands. */
abstract class ThreeComputers {
    @TempDir
    Path folder;

    CommandLineRunner anna;
    CommandLineRunner ben;
    CommandLineRunner carl;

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

    String url(String name) {
        return "jdbc:sqlite:" + folder.resolve(name + ".db");
    }

    void copy(String from, String to) throws IOException {
        Files.copy(folder.resolve(from + ".db"), folder.resolve(to + ".db"), REPLACE_EXISTING);
    }

    String backUp(CommandLineRunner by) {
        String backup = folder.resolve("book.cfbackup").toString();
        by.ok("backup", "--out", backup);
        return backup;
    }

    CommandLineRunner restore(CommandLineRunner by, String to) {
        return restore(by, backUp(by), to);
    }

    CommandLineRunner restore(CommandLineRunner by, String backup, String to) {
        CommandLineRunner there = by.withDatabase(url(to));
        there.ok("restore", backup);
        return there;
    }

    static void goOn(CommandLineRunner by) {
        by.ok("acknowledge", "--all", "--reason", "Checked");
    }

    static void acknowledge(CommandLineRunner by, String... counters) {
        Stream.of(counters).forEach(counter -> by.ok("acknowledge", counter, "--reason", "Checked"));
    }
}
