package dev.counterfoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.counterfoil.workstation.Folders;
import dev.counterfoil.workstation.MemoryKeyring;
import dev.counterfoil.workstation.NoKeyring;
import dev.counterfoil.workstation.Passwords;
import dev.counterfoil.workstation.Workstation;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Runs command lines in this process, as one computer whose home is a folder of the test's. */
public final class CommandLineRunner {
    static final ObjectMapper JSON = new ObjectMapper();

    /** What a command printed, and its exit code. */
    public record Result(int exit, String out, String err) {
        public List<String> lines() {
            return out.lines().toList();
        }

        public List<JsonNode> json() {
            return out.lines().map(CommandLineRunner::parse).toList();
        }

        /** Asserts the exit code, and that standard error holds each text. */
        public Result failsWith(int expected, String... texts) {
            assertThat(exit).as(err).isEqualTo(expected);
            List.of(texts).forEach(text -> assertThat(err).contains(text));
            return this;
        }
    }

    private final Path folder;
    private final Path home;
    private final Map<String, String> environment;
    private final Function<String, Optional<String>> prompt;
    private final Passwords keyring;

    public CommandLineRunner(Path folder) {
        this(folder, folder.resolve("home"), Map.of(), null, new MemoryKeyring());
    }

    private CommandLineRunner(
            Path folder,
            Path home,
            Map<String, String> environment,
            Function<String, Optional<String>> prompt,
            Passwords keyring) {
        this.folder = folder;
        this.home = home;
        this.environment = environment;
        this.prompt = prompt;
        this.keyring = keyring;
    }

    /** Returns the scratch folder. */
    public Path folder() {
        return folder;
    }

    public Path home() {
        return home;
    }

    /** Returns a runner on another computer, whose home has this name in the same scratch folder. */
    public CommandLineRunner on(String computer) {
        return new CommandLineRunner(folder, folder.resolve(computer), environment, prompt, keyring);
    }

    public CommandLineRunner withDatabase(String url) {
        return withEnvironment("COUNTERFOIL_DB", url);
    }

    public CommandLineRunner withEnvironment(String name, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(name, value);
        return new CommandLineRunner(folder, home, more, prompt, keyring);
    }

    /** Returns a runner at a terminal, where someone types this when asked for a password. */
    public CommandLineRunner typing(String password) {
        return new CommandLineRunner(folder, home, environment, question -> Optional.of(password), keyring);
    }

    /** Returns a runner on a computer that has no keyring. */
    public CommandLineRunner withoutKeyring() {
        return new CommandLineRunner(folder, home, environment, prompt, new NoKeyring());
    }

    public Workstation workstation() {
        return new Workstation(Folders.under(home()), keyring);
    }

    public Result run(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Result result = runInto(out, args);
        return new Result(result.exit(), out.toString(UTF_8), result.err());
    }

    /** Runs a command that must exit 0. */
    public Result ok(String... args) {
        Result result = run(args);
        assertThat(result.exit()).as("%s: %s", List.of(args), result.err()).isZero();
        return result;
    }

    Result runInto(OutputStream out, String... args) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(environment, out, err, UTF_8, prompt);
        int exit = new Cli(terminal, workstation()).run(args);
        return new Result(exit, "", err.toString(UTF_8));
    }

    static JsonNode parse(String line) {
        try {
            return JSON.readTree(line);
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not JSON: " + line, e);
        }
    }
}
