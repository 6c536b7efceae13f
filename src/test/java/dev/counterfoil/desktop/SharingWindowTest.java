package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.sharing.HostedServers;
import dev.counterfoil.sharing.host.Host;
import dev.counterfoil.testing.AsOrdinaryUser;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.Logins;
import dev.counterfoil.values.Role;
import dev.counterfoil.workstation.Folders;
import dev.counterfoil.workstation.MemoryKeyring;
import dev.counterfoil.workstation.NoKeyring;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The window plays each of three computers in turn. */
@ExtendWith(AsOrdinaryUser.class)
class SharingWindowTest extends WindowTest {
    @TempDir
    Path office;

    @AfterEach
    void leaveNoServer() {
        HostedServers.kill(home);
        HostedServers.kill(office.resolve("new"));
    }

    @Test
    void sharesInvitesJoinsAndStops() throws Exception {
        Workstation anna = workstation;
        Workstation ben = new Workstation(Folders.under(office.resolve("ben")), new MemoryKeyring());
        Workstation cleo = new Workstation(Folders.under(office.resolve("cleo")), new NoKeyring());
        book.create(Settings.named("invoices").build());
        book.issue("invoices");
        List<String> before = hashes(book);
        book.close();
        openWindow();

        act("share");
        screenshot("share");
        click("#autostart");
        click("#more");
        fill("#listen", "127.0.0.1");
        fill("#port", "" + Tools.freePort());
        willChoose(office);
        click("#choose-programs");
        assertThat(textOf("#no-programs")).contains("Install");
        screenshot("share-no-programs");
        click("#look-again");
        click("#submit");
        untilText("#server-state", "is running");
        click("#invite");
        Path forBen = invite("ben", Role.CLERK);
        act("invite");
        Path forCleo = invite("cleo", Role.AUDITOR);
        act("sharing");
        assertThat(textOf("#users")).contains("(you)", "ben", "cleo", "Auditor", "Unused");
        screenshot("sharing");

        sitAt(cleo, null);
        screenshot("welcome");
        willChoose(forCleo);
        click("#start-invited");
        click("#submit");
        fill("#password", "made-up");
        fill("#password-again", "made-up?");
        screenshot("join-password");
        click("#submit");
        assertThat(textOf("#password-again-error")).contains("differ");
        fill("#password-again", "made-up");
        click("#submit");
        until(() -> session().database().role() == Role.AUDITOR
                && session().counters().size() == 1);
        sitAt(cleo, null);
        find("#log-in");
        assertThat(shows("#new-invitation")).isTrue();
        screenshot("password-invited");
        sitAt(cleo, forCleo);
        click("#submit");
        assertThat(textOf("#form-error")).contains("has been used");

        sitAt(ben, forBen);
        screenshot("join");
        click("#submit");
        racesWith(anna);
        assertThat(ask(() -> session().action("reset").isAllowed(session()))).isFalse();

        HostedServers.kill(home);
        sitAt(ben, null);
        untilText("#failed", "the computer that shares this book, does not answer");
        screenshot("host-off");

        Path version = home.resolve("shared/data/PG_VERSION");
        String major = Files.readString(version);
        Files.writeString(version, "11\n");
        sitAt(anna, null);
        untilText("#failed", "PostgreSQL 11");
        click("#sharing");
        assertThat(shows("#from-backup")).isTrue();
        screenshot("sharing-down");
        click("#cancel");
        Files.writeString(version, major);
        click("#try-again");
        assertThat(ask(() -> session().counter().last())).isEqualTo("1000");

        act("sharing");
        TableView<Logins.Person> people = find("#users");
        fx(() -> people.getSelectionModel()
                .select(people.getItems().stream()
                        .map(Logins.Person::login)
                        .toList()
                        .indexOf("cleo")));
        click("#remove");
        click("#submit");
        assertThat(textOf("#users")).contains("ben").doesNotContain("cleo");
        List<String> shared = hashes(session().book());
        click("#stop-sharing");
        click("#submit");
        until(() -> anna.isLocal(session().connection()));
        assertThat(hashes(session().book()))
                .startsWith(shared.toArray(String[]::new))
                .startsWith(before.toArray(String[]::new));
        click("#issue");
        untilText("#issued-number", "1001");
    }

    @Test
    void afterALostHostAColleaguesComputerSuppliesTheLastNumber() throws Exception {
        Workstation ben = new Workstation(Folders.under(office.resolve("ben")), new MemoryKeyring());
        Workstation newHost = new Workstation(Folders.under(office.resolve("new")), new MemoryKeyring());
        Path backup = office.resolve("book.cfbackup");
        book.create(Settings.named("invoices").pattern("INV-{N:3}").build());
        book.issue("invoices");
        BackupFile.write(book, backup, Progress.NONE);
        book.close();
        openWindow();
        sitAt(ben, shareAndInviteBen());
        click("#submit");
        fill("#reference", "Example Bakery");
        click("#issue");
        untilText("#issued-number", "INV-002");
        HostedServers.kill(home);

        try (Book restored = newHost.open(newHost.local(), Options.defaults())) {
            BackupFile.restore(restored, backup, Progress.NONE);
        }
        sitAt(newHost, null);
        find("#held");
        Path again = shareAndInviteBen();

        sitAt(ben, null);
        willChoose(again);
        click("#new-invitation");
        click("#submit");
        untilText("#warnings", "INV-002");
        screenshot("rejoined-on-hold");

        sitAt(newHost, null);
        click("#held-review");
        untilText("#went-out-0", "INV-002");
        fill("#reason", "The computer was lost");
        click("#submit");
        untilText("#next-number", "INV-003");
    }

    private Path shareAndInviteBen() {
        act("share");
        return inviteOnceShared("ben");
    }

    private Path inviteOnceShared(String login) {
        click("#autostart");
        click("#more");
        fill("#listen", "127.0.0.1");
        fill("#port", "" + Tools.freePort());
        click("#submit");
        untilText("#server-state", "is running");
        click("#invite");
        return invite(login, Role.CLERK);
    }

    /** The clerk presses the button while the host's desk takes numbers too, up to 1,000 in all. */
    private void racesWith(Workstation anna) {
        try (Book desk = anna.open(anna.choose(null), Options.defaults().withWaitLimit(Duration.ofMinutes(2)))) {
            CompletableFuture<List<Long>> hosts = CompletableFuture.supplyAsync(() -> Stream.generate(
                            () -> desk.issue("invoices", Request.one().withCount(4)))
                    .limit(249)
                    .flatMap(List::stream)
                    .map(Allocation::value)
                    .toList());
            List<Long> taken = new ArrayList<>(List.of(1L));
            for (int i = 0; i < 3; i++) {
                fill("#reference", "Order " + i);
                click("#issue");
                taken.add(Long.valueOf(textOf("#issued-number")));
            }
            taken.addAll(hosts.join());
            assertThat(taken)
                    .containsExactlyInAnyOrderElementsOf(
                            LongStream.rangeClosed(1, 1000).boxed().toList());
        }
    }

    private Path invite(String name, Role role) {
        Path file = office.resolve(name + ".cfinvite");
        fill("#login", name);
        choose("#role", role);
        screenshot("invite");
        willChoose(file);
        click("#submit");
        assertThat(textOf("#written")).contains(file.toString(), "works once");
        screenshot("invited");
        click("#cancel");
        return file;
    }

    private void sitAt(Workstation computer, Path doubleClicked) throws InterruptedException {
        closeWindow();
        workstation = computer;
        openWindow(Startup.begin(computer, Map.of(), doubleClicked));
    }

    private static List<String> hashes(Book book) {
        List<String> hashes = new ArrayList<>();
        book.readHistory(
                "invoices",
                Filter.ALL,
                Progress.NONE,
                row -> hashes.add(row.entry().hash()));
        return hashes;
    }

    @Test
    void aColleagueReadsTheCopyWhileTheHostIsOffAndTakesItsPlaceOnceItIsLost() throws Exception {
        Workstation anna = workstation;
        Workstation ben = new Workstation(Folders.under(office.resolve("new")), new MemoryKeyring());
        book.create(Settings.named("Invoices").pattern("INV-{N:3}").build());
        book.issue("Invoices", Request.one().withReference("Example Bakery"));
        book.close();
        openWindow();
        sitAt(ben, shareAndInviteBen());
        click("#submit");
        fill("#reference", "Sample & Sons");
        click("#issue");
        untilText("#issued-number", "INV-002");
        SavedConnection old = ask(() -> session().connection());
        HostedServers.kill(home);
        find("#read-copy");
        screenshot("host-gone-strip");

        sitAt(ben, null);
        find("#read-copy");
        screenshot("host-gone");
        click("#read-copy");
        untilText("#copy-strip", "Office, copy of");
        untilText("#numbers", "Example Bakery");
        assertThat(shows("#issue")).isFalse();
        screenshot("own-copy");

        sitAt(ben, null);
        try (Book inTheWay = ben.open(ben.local(), Options.defaults())) {
            assertThat(inTheWay.counters()).isEmpty();
            click("#lost-host");
            click("#stays-off");
            click("#submit");
            untilText("#form-error", "nothing was replaced");
            click("#cancel");
        }
        click("#lost-host");
        screenshot("lost-host");
        click("#stays-off");
        click("#submit");
        Path invitation = inviteOnceShared("cleo");
        assertThat(invitation).exists();
        until(() -> shows("#held-review"));
        click("#held-review");
        untilText("#went-out-0", "INV-002");
        fill("#reason", "The host was stolen");
        screenshot("lost-host-sheet");
        click("#submit");
        fill("#reference", "Demo Dental");
        click("#issue");
        untilText("#issued-number", "INV-003");

        new Host(anna, System.getenv()).wake();
        ben.stopEarlierHosts(
                ask(() -> session().connection()), ask(() -> session().book()));
        assertThatThrownBy(() -> ben.use(old, null, there -> there.issue("Invoices")))
                .hasMessageContaining("on hold");
        assertThatThrownBy(() -> anna.use(anna.choose(null), null, there -> there.issue("Invoices")))
                .hasMessageContaining("INV-003");
    }
}
