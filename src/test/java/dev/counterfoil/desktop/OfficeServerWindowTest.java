package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Engine;
import dev.counterfoil.workstation.ComputerSettings;
import dev.counterfoil.workstation.Folders;
import dev.counterfoil.workstation.MemoryKeyring;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A computer in an office that has a server: which book it opens, and what an admin can do from it. */
class OfficeServerWindowTest extends WindowTest {
    @TempDir
    Path desk;

    @Test
    void opensTheBookThatItWasGivenAndOffersNoSecondSeries() throws Exception {
        String url = workstation.local().url();
        Path settings = desk.resolve("settings.properties");
        workstation = new Workstation(Folders.under(desk), new MemoryKeyring(), new ComputerSettings(settings));
        Files.writeString(settings, "private-book=off");
        openWindow();
        assertThat(List.of(shows("#start-invited"), shows("#start-local"), shows("#start-share")))
                .containsExactly(true, false, false);
        closeWindow();

        workstation.connections().save(SavedConnection.of("Saved", url), null);
        assertThat(opened(Map.of())).isEqualTo("Saved");
        workstation.connections().save(SavedConnection.of("Named", url), null);
        assertThat(opened(Map.of("COUNTERFOIL_DB", "named"))).isEqualTo("Named");

        workstation.preferences().put(Startup.LAST_CONNECTION, "local");
        Files.writeString(settings, "private-book=off\nbook=Saved");
        assertThat(opened(Map.of())).isEqualTo("Saved");

        workstation.preferences().put(Startup.LAST_CONNECTION, null);
        Files.delete(settings);
        openWindow();
        assertThat(textOf("#books")).contains("Saved", "Named");
        assertThat(workstation.hasLocalBook()).isFalse();
    }

    private String opened(Map<String, String> environment) throws InterruptedException {
        openWindow(Startup.begin(workstation, environment, null));
        String name = ask(() -> session().connection().name());
        closeWindow();
        return name;
    }

    @Test
    void makesTheDatabaseOrShowsTheSqlAndSoForAnInvitation() {
        Site site = Site.POSTGRESQL;
        TestDatabase other = site.server().newDatabase();
        String dan = site.newLogin(other, "dan");
        String name = other.name() + "_new";
        openWindow();
        act("connect");
        choose("#engine", Engine.SQLITE);
        assertThat(textOf("#file-hint")).contains("not for sharing");
        choose("#engine", Engine.POSTGRESQL);
        click("#raw");
        fill("#connection-name", "Example Ltd");
        fill("#url", site.server().address(name));
        fill("#login", dan);
        fill("#password", Site.PASSWORD);
        click("#submit");
        click("#create-database");
        assertThat(textOf("#sql")).startsWith("CREATE DATABASE");
        click("#cancel");
        other.execute("ALTER ROLE " + dan + " CREATEDB");
        click("#create-database");
        act("set-up");
        click("#submit");

        act("invite");
        fill("#login", "ben_" + name);
        willChoose(desk.resolve("ben.cfinvite"));
        click("#submit");
        screenshot("invite-sql");
        click("#copy-sql");
        new TestDatabase(name, site.server().url(name)).execute(clipboard());
        click("#cancel");
        CommandLineRunner ben = new CommandLineRunner(desk);
        assertThat(ben.ok("join", desk.resolve("ben.cfinvite").toString()).out())
                .contains("Example Ltd");

        act("export-connection");
        willChoose(desk.resolve("all.cfinvite"));
        click("#submit");
        click("#cancel");
        willChoose(desk.resolve("all.cfinvite"));
        act("open-invitation");
        fill("#login", dan);
        fill("#password", Site.PASSWORD);
        click("#keep-password");
        click("#submit");
        assertThat(ask(() -> session().connection().passwordSaved())).isTrue();
        assertThat(workstation.connections().list()).hasSize(1);
    }
}
