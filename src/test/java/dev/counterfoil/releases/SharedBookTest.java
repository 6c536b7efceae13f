package dev.counterfoil.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.sharing.HostedServers;
import dev.counterfoil.testing.AsOrdinaryUser;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A book that release 1.1 shared is served again from its folder, and the colleague who had joined goes on. */
@ExtendWith(AsOrdinaryUser.class)
class SharedBookTest {
    @TempDir
    Path folder;

    @AfterEach
    void leaveNoServer() {
        HostedServers.kill(folder.resolve("host/home"));
    }

    @Test
    void itGoesOnOnceTheHostHasUpgradedIt() throws IOException {
        Release2.unpack("shared.tar.xz", folder.resolve("unpacked"));
        int port = Tools.freePort();
        CommandLineRunner host = movedHere("host", port);
        CommandLineRunner ben = movedHere("ben", port).withEnvironment("COUNTERFOIL_PASSWORD", "made-up");

        host.ok("share", "start");
        Release2.assertAnswers(host, "shared-answers.txt");
        assertThat(ben.ok("peek", "receipts").lines()).containsExactly("R000502");
        ben.run("issue", "receipts").failsWith(3, "earlier release", "postgres");
        host.ok("init");
        assertThat(ben.ok("issue", "receipts").lines()).containsExactly("R000502");
        host.ok("share", "stop");
        assertThat(host.ok("issue", "receipts").lines()).containsExactly("R000503");
    }

    /** The files name their folder and the port, which are others here. */
    private CommandLineRunner movedHere(String name, int port) throws IOException {
        CommandLineRunner computer = new CommandLineRunner(Files.createDirectory(folder.resolve(name)));
        Files.move(folder.resolve("unpacked").resolve(name), computer.home());
        try (Stream<Path> files = Files.walk(computer.home())) {
            for (Path file : files.filter(each -> each.toString().endsWith(".properties"))
                    .toList()) {
                Files.writeString(
                        file,
                        Files.readString(file)
                                .replace(
                                        "/tmp/counterfoil-release-2/" + name,
                                        computer.home().toString())
                                .replace("15432", "" + port));
            }
        }
        return computer;
    }
}
