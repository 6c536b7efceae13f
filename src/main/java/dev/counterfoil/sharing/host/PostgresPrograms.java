package dev.counterfoil.sharing.host;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;
import static dev.counterfoil.model.UnavailableException.Reason.INTERRUPTED;

import com.sun.jna.Platform;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of PostgreSQL's server programs, and their major version. */
record PostgresPrograms(Path folder, int major) {
    private static final int OLDEST = 12;
    private static final Duration LONGEST_RUN = Duration.ofMinutes(10);

    /** How a program ended, and what it printed. */
    record Outcome(boolean succeeded, String output) {}

    /** Returns those in a folder that the user has named: that of the programs, or the one above it. */
    static PostgresPrograms in(Path named) {
        Path folder = named.toAbsolutePath().normalize();
        return findIn(folder)
                .or(() -> findIn(folder.resolve("bin")))
                .orElseThrow(() -> InvalidInputException.because("sharing.no-programs-in", folder, OLDEST, advice()));
    }

    /** Returns all that are installed in the usual places, the newest first. */
    static List<PostgresPrograms> installed(Map<String, String> environment) {
        Stream<Path> versions = Platform.isWindows()
                ? children(Path.of(environment.getOrDefault("ProgramFiles", "C:\\Program Files"), "PostgreSQL"), "")
                : Stream.of(
                                children(Path.of("/usr/lib/postgresql"), ""),
                                children(Path.of("/usr"), "pgsql-"),
                                children(Path.of("/Library/PostgreSQL"), ""),
                                children(Path.of("/Applications/Postgres.app/Contents/Versions"), ""),
                                children(Path.of("/opt/homebrew/opt"), "postgresql"),
                                children(Path.of("/usr/local/opt"), "postgresql"))
                        .flatMap(paths -> paths);
        return Stream.concat(
                        versions.map(version -> version.resolve("bin")),
                        Platform.isWindows() ? Stream.of() : Stream.of(Path.of("/usr/bin")))
                .flatMap(folder -> findIn(folder).stream())
                .sorted(Comparator.comparingInt(PostgresPrograms::major).reversed())
                .toList();
    }

    static UnavailableException noneInstalled() {
        return FAILED.because("sharing.no-programs", advice());
    }

    private static Message advice() {
        return Message.of(
                Platform.isWindows()
                        ? "sharing.install-windows"
                        : Platform.isMac() ? "sharing.install-mac" : "sharing.install-linux");
    }

    private static Stream<Path> children(Path folder, String prefix) {
        File[] found = folder.toFile().listFiles((parent, name) -> name.startsWith(prefix));
        return found == null ? Stream.of() : Stream.of(found).map(File::toPath);
    }

    static Optional<PostgresPrograms> findIn(Path folder) {
        if (!Stream.of("initdb", "pg_ctl", "postgres").allMatch(name -> Files.isExecutable(program(folder, name)))) {
            return Optional.empty();
        }
        Matcher version = Pattern.compile("\\(PostgreSQL\\) (\\d{1,3})")
                .matcher(run(folder, folder, "pg_ctl", "--version").output());
        return Optional.of(version.find() ? Integer.parseInt(version.group(1)) : 0)
                .filter(major -> major >= OLDEST)
                .map(major -> new PostgresPrograms(folder, major));
    }

    Outcome run(Path workingFolder, String name, String... arguments) {
        return run(folder, workingFolder, name, arguments);
    }

    private static Outcome run(Path folder, Path workingFolder, String name, String... arguments) {
        UnaryOperator<Path> readable = Platform.isWindows() ? WindowsPrograms::readable : UnaryOperator.identity();
        ProcessBuilder command = new ProcessBuilder(
                        program(readable.apply(folder), name).toString())
                .directory(readable.apply(workingFolder).toFile())
                .redirectErrorStream(true);
        command.command().addAll(List.of(arguments));
        // Those are meant for some other server, and Counterfoil's own may hold a password.
        command.environment().keySet().removeIf(variable -> variable.matches("PG.*|COUNTERFOIL_.*"));
        // On macOS the server dies without a locale, and neither Finder nor launchd gives one.
        command.environment().put("LC_ALL", "C");
        try {
            // Not a pipe: on Windows the server would inherit it, and keep it open for as long as it runs.
            Path output = Files.createTempFile("counterfoil-" + name, ".log");
            try {
                command.redirectOutput(output.toFile());
                Process process = Platform.isWindows() ? WindowsPrograms.start(command) : command.start();
                process.getOutputStream().close();
                if (!process.waitFor(LONGEST_RUN.toSeconds(), TimeUnit.SECONDS)) {
                    process.destroyForcibly().waitFor();
                }
                return new Outcome(process.exitValue() == 0, text(output));
            } finally {
                output.toFile().delete();
            }
        } catch (IOException e) {
            return new Outcome(false, String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw INTERRUPTED.because(Message.of("database.interrupted"), e);
        }
    }

    /** Reads what one of the programs has written. */
    static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), Charset.forName(System.getProperty("native.encoding")));
    }

    private static Path program(Path folder, String name) {
        return folder.resolve(Platform.isWindows() ? name + ".exe" : name);
    }
}
