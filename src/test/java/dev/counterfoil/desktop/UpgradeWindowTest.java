package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.releases.OldBook;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Database;
import org.junit.jupiter.api.Test;

class UpgradeWindowTest extends WindowTest {
    @Test
    void anAdminsFirstNumberUpgradesAnOlderBookAfterABackup() {
        TestDatabase database = OldBook.SQLITE.copyInto(home);
        openWindow(database.url());
        assertThat(OldBook.version(database)).isEqualTo(1);

        type("Example Bakery");
        click("#issue");

        untilText("#issued-number", "INV-");
        untilText(
                "#notice",
                workstation.backups().folder().resolve("before-upgrade-").toString());
        assertThat(workstation.backups().folder()).isDirectoryContaining("glob:**/before-upgrade-*.cfbackup");
        assertThat(OldBook.version(database)).isEqualTo(Database.NEWEST_FORMAT);
        screenshot("upgraded");
    }

    @Test
    void anAdminCanAlsoUpgradeItWithoutAnEntry() {
        TestDatabase database = OldBook.SQLITE.copyInto(home);
        openWindow(database.url());

        act("upgrade");

        untilText("#notice", "has been upgraded");
        assertThat(OldBook.version(database)).isEqualTo(Database.NEWEST_FORMAT);
    }
}
