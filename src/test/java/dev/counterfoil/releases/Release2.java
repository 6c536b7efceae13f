package dev.counterfoil.releases;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.testing.Tools;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files that release 1.1 wrote. */
final class Release2 {
    private Release2() {}

    /** Copies one of them from the class path, which a test that runs as another user can reach too. */
    static Path copy(String name, Path folder) {
        return Tools.unchecked(() -> {
            try (InputStream in = Release2.class.getResourceAsStream("/release-2/" + name)) {
                Files.copy(in, Files.createDirectories(folder).resolve(name));
                return folder.resolve(name);
            }
        });
    }

    static void unpack(String name, Path folder) {
        Path archive = copy(name, folder);
        Tools.run(new ProcessBuilder("tar", "--no-same-owner", "-xf", archive.toString(), "-C", folder.toString()));
    }

    /** Sends each recorded command again, and asserts each field that was answered then, but for those that follow today. */
    static void assertAnswers(CommandLineRunner cli, String name) {
        String recorded =
                Tools.unchecked(() -> Files.readString(copy(name, Files.createTempDirectory(cli.folder(), "answers"))));
        List<String> commands = List.of(recorded.split("(?m)^> ", -1));
        assertThat(commands).hasSizeGreaterThan(40);
        for (String command : commands.subList(1, commands.size())) {
            List<String> lines = command.lines().toList();
            CommandLineRunner.Result now = cli.run((lines.get(0) + " --json").split(" ", -1));
            List<JsonNode> then =
                    new CommandLineRunner.Result(0, String.join("\n", lines.subList(1, lines.size())), "").json();
            if (!then.isEmpty() && then.get(0).has("exit")) {
                now.failsWith(then.get(0).get("exit").asInt());
                continue;
            }
            assertThat(now.failsWith(0).json()).as(lines.get(0)).hasSameSizeAs(then);
            for (int i = 0; i < then.size(); i++) {
                Map<String, JsonNode> fields = new HashMap<>();
                then.get(i).properties().forEach(field -> fields.put(field.getKey(), field.getValue()));
                fields.keySet().removeAll(Set.of("next", "warnings"));
                assertThat(now.json().get(i).properties()).as(lines.get(0)).containsAll(fields.entrySet());
            }
        }
    }
}
