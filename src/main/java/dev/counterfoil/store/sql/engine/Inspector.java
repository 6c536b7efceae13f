package dev.counterfoil.store.sql.engine;

import dev.counterfoil.store.sql.admin.RoleQueries;
import dev.counterfoil.store.sql.admin.SettingChecks;
import dev.counterfoil.store.sql.found.CatalogueQueries;

/** Where an engine keeps its catalogue, privileges and settings. Nothing here writes or consumes a value. */
public interface Inspector extends CatalogueQueries, RoleQueries, SettingChecks {}
