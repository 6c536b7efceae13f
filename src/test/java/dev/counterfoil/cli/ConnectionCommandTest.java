package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectionCommandTest {
    private CommandLineRunner cli;
    private String url;

    @BeforeEach
    void start(@TempDir Path folder) {
        cli = new CommandLineRunner(folder);
        url = "jdbc:h2:" + folder.resolve("office");
    }

    @Test
    void onceAConnectionIsSavedTheBookMustBeNamed() {
        cli.ok("issue", "a", "--create");
        cli.ok("connection", "add", "Office", url);

        cli.run("issue", "a").failsWith(2, "--db", "local, Office");
        cli.run("issue", "a", "--db", "ofice").failsWith(2, "ofice", "Office");
        cli.run("issue", "a", "--create", "--db", "office").failsWith(4, "init");
        assertThat(cli.withDatabase("office").ok("issue", "a", "--db", "local").lines())
                .containsExactly("2");
        cli.ok("init", "--db", "office");
        assertThat(cli.withDatabase("office").ok("issue", "a", "--create").lines())
                .containsExactly("1");

        cli.ok("connection", "remove", "OFFICE");
        assertThat(cli.ok("issue", "a").lines()).containsExactly("3");
    }

    @Test
    void anEmptyDbOptionIsNotTheEmbeddedBook() {
        cli.run("issue", "a", "--create", "--db", "").failsWith(2, "no saved connection");
    }

    @Test
    void aSavedConnectionIsReplacedOnlyWhenAsked() {
        cli.ok("connection", "add", "office", url);

        cli.run("connection", "add", "Office", url + "2").failsWith(2, "--replace");
        cli.ok("connection", "add", "Office", url + "2", "--replace");

        assertThat(cli.ok("connection", "list", "--json").json())
                .singleElement()
                .satisfies(saved -> assertThat(saved.get("url").asText()).isEqualTo(url + "2"));
    }

    @Test
    void thePasswordComesFromTheEnvironmentTheKeyringOrThePrompt() throws IOException {
        CommandLineRunner script = cli.withEnvironment("COUNTERFOIL_PASSWORD", "made-up-secret");
        cli.ok("connection", "add", "office", url, "--login", "anna");
        script.ok("init", "--db", "office");

        cli.run("list", "--db", "office").failsWith(4, "COUNTERFOIL_PASSWORD");
        cli.typing("wrong").run("list", "--db", "office").failsWith(4);
        cli.typing("made-up-secret").ok("list", "--db", "office");
        script.ok("connection", "add", "office", url, "--login", "anna", "--replace", "--save-password");
        cli.ok("list", "--db", "office");

        try (Stream<Path> files = Files.walk(cli.home())) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("made-up-secret"));
        }
    }

    @Test
    void aServerThatWantsAPasswordLeadsToThePrompt() {
        PostgresServer server = PostgresServer.shared();
        server.admin().execute("CREATE USER prompted SUPERUSER PASSWORD 'made-up-secret'");
        cli.ok(
                "connection",
                "add",
                "office",
                server.address(server.newDatabase().name()),
                "--login",
                "prompted");

        cli.run("init", "--db", "office").failsWith(4, "COUNTERFOIL_PASSWORD");
        cli.typing("made-up-secret").ok("init", "--db", "office");
    }

    @Test
    void listShowsAnotherProgramsCountersBeforeAndAfterInit() {
        TestDatabase shop = TestDatabase.h2(cli.folder());
        shop.execute("CREATE SEQUENCE \"orders_seq\" START WITH 500");
        CommandLineRunner onShop = cli.withDatabase(shop.url());

        CommandLineRunner.Result before = onShop.ok("list", "--json");
        onShop.ok("init");
        onShop.ok("issue", "a", "--create");

        assertThat(before.err()).contains("counterfoil init");
        assertThat(before.out()).contains("\"name\":\"orders_seq\",\"source\":\"sequence\"", "\"next\":\"500\"");
        assertThat(onShop.ok("list", "--json").json())
                .extracting(line -> line.get("name").asText())
                .containsExactly("a", "orders_seq");
    }

    @Test
    void aPasswordForAServerDoesNotLockTheEmbeddedBook() {
        cli.withEnvironment("COUNTERFOIL_PASSWORD", "made-up-secret").ok("issue", "a", "--create");

        assertThat(cli.ok("issue", "a").lines()).containsExactly("2");
    }

    @Test
    void aPasswordInAUrlIsNeitherSavedNorShown() {
        String secret = url + ";PASSWORD=made-up-secret";

        assertThat(List.of(
                        cli.run("connection", "add", "office", secret).failsWith(2, "holds a password"),
                        cli.run("list", secret).failsWith(2),
                        cli.run("list", "--db", secret).failsWith(4),
                        cli.run("list", "--db", secret.substring(1)).failsWith(2)))
                .allSatisfy(result -> assertThat(result.out() + result.err()).doesNotContain("made-up-secret"));
        assertThat(cli.ok("connection", "list").out()).isEmpty();
    }
}
