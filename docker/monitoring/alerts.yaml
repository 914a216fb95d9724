# Prometheus's alert rules for Hopline. See docs/monitoring.md.
# Other programs have `up` and `process_*` too, so those count only in jobs with "hopline" in their name.
groups:
  - name: hopline-servers
    rules:
      - alert: HoplineServerDown
        expr: up{job=~".*hopline.*"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: >-
            {{ $labels.instance }} does not answer. Read its log and start it again. If it is running, check that
            Prometheus can reach its http-port.

      # Service discovery forgets a server that has gone, so its `up` never reaches 0.
      - alert: HoplineNoServers
        expr: absent(up{job=~".*hopline.*"})
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: >-
            Prometheus knows of no Hopline server. Check that one is running, and that its job has "hopline" in its name.

      - alert: HoplineRestarting
        expr: changes(process_start_time_seconds{job=~".*hopline.*"}[30m]) >= 3
        labels: {severity: warning}
        annotations:
          summary: >-
            {{ $labels.instance }} keeps restarting. Read the end of its last log, and check whether it was killed for
            its memory.

      - alert: HoplineDrainStuck
        expr: hopline_draining == 1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: >-
            {{ $labels.instance }} has been draining for half an hour. Wait for its matches and bridges, or send it a
            second SIGTERM, which cuts them off.

      - alert: HoplineMixedReleases
        expr: count by (job) (count by (job, release) (hopline_build_info)) > 1
        for: 2h
        labels: {severity: warning}
        annotations:
          summary: The servers of {{ $labels.job }} have run different releases for two hours. Finish the upgrade, or roll it back.

  - name: hopline-capacity
    rules:
      - alert: HoplineTicksStopped
        expr: rate(hopline_tick_seconds_count[2m]) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: '{{ $labels.instance }} answers, but its matches stand still. Keep its log, and restart it.'

      # 0.0167 s is one tick.
      - alert: HoplineTicksLate
        expr: histogram_quantile(0.99, rate(hopline_tick_lateness_seconds_bucket[5m])) > 0.0167
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: >-
            Over 1% of the ticks of {{ $labels.instance }} begin a whole tick late. Give it a core of its own with no CPU
            limit, or add a server.

      # All matches share one thread, which falls late at about 80% of its core.
      - alert: HoplineCpuNearLimit
        expr: rate(process_cpu_seconds_total{job=~".*hopline.*"}[5m]) > 0.7
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.instance }} uses over 70% of a core, and its matches cannot use a second. Add a server.'

      - alert: HoplineClientsNearLimit
        expr: hopline_clients / hopline_max_clients > 0.9
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.instance }} is over 90% full of clients. Add a server, or raise max-clients if it has CPU to spare.'

      - alert: HoplineRoomsNearLimit
        expr: hopline_rooms / hopline_max_rooms > 0.9
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.instance }} is over 90% full of rooms. Add a server, or raise max-rooms if it has CPU to spare.'

      - alert: HoplineFilesNearLimit
        expr: process_open_fds{job=~".*hopline.*"} / process_max_fds > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: >-
            {{ $labels.instance }} has over 80% of the open files that it may. Raise its hard limit (LimitNOFILE, or
            ulimit -Hn) and restart it.

  - name: hopline-records
    rules:
      - alert: HoplineDatabaseDown
        expr: hopline_database_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: >-
            {{ $labels.instance }} cannot use its database. Its log says why: check PostgreSQL, or a lone server's disk.
            Do not restart the server, since finished matches wait in its memory.

      - alert: HoplineDatabaseSlow
        expr: histogram_quantile(0.9, rate(hopline_database_seconds_bucket[5m])) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: >-
            Over a tenth of the room directory's jobs on {{ $labels.instance }} take more than 100 ms, so joins are slow.
            Check PostgreSQL's load and locks, and the network to it.

      # A busy server often has a match waiting for a moment, but not at every scrape.
      - alert: HoplineRecordsWaiting
        expr: hopline_records_waiting > 10
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: >-
            Finished matches are piling up on {{ $labels.instance }}. Repair or speed up the database before you stop this
            server, or they are lost.

      - alert: HoplineRecordsFailing
        expr: rate(hopline_records_failed_total[2m]) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: >-
            {{ $labels.instance }} keeps failing to store matches. Its log has the error: look for a full disk, or a
            database that is read-only.

      - alert: HoplineRecordsLost
        expr: increase(hopline_records_lost_total[15m]) > 0
        labels: {severity: critical}
        annotations:
          summary: >-
            {{ $labels.instance }} has given up on storing some matches, and their scores are gone. Read its log, and
            repair the database to lose no more.

  - name: hopline-players
    rules:
      - alert: HoplineRefusingPlayers
        expr: increase(hopline_refusals_total{reason=~"server_full|too_many_rooms|too_many_spectators|address_full"}[5m]) > 10
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: >-
            {{ $labels.instance }} turns players away with {{ $labels.reason }}. Add a server, or raise that limit. For
            address_full, first check that trusted-proxies names your proxy.

      - alert: HoplineRefusingVersions
        expr: increase(hopline_refusals_total{reason=~"version|rules_version"}[15m]) > 30
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: >-
            {{ $labels.instance }} refuses many clients with {{ $labels.reason }}. Upgrade it if there is a newer release,
            and otherwise ask your players to.

      - alert: HoplineRefusingAbuse
        expr: rate(hopline_refusals_total{reason=~"malformed|frame_too_large|too_fast|too_many_guesses|handshake_timeout"}[5m]) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: >-
            {{ $labels.instance }} refuses more than one client a second with {{ $labels.reason }}. Find where they come
            from, and ban that address or block it in the firewall.

      # The next three need a crowd, so that one player's bad Wi-Fi wakes nobody.
      - alert: HoplineManyAbsences
        expr: 60 * rate(hopline_absences_total[5m]) / (avg_over_time(hopline_players[5m]) >= 20) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: >-
            Inputs reach {{ $labels.instance }} too late, more than once in two minutes for each player. Check its network
            for loss, and that net.core.rmem_max is at least 8 MiB.

      - alert: HoplineRoundTripsSlow
        expr: histogram_quantile(0.5, rate(hopline_round_trip_seconds_bucket[5m])) > 0.25 and hopline_players >= 20
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: >-
            Most round trips to {{ $labels.instance }} take over 250 ms. Check whether its link is full, or host nearer to
            your players.

      # Browsers never have UDP, so they do not count.
      - alert: HoplineUdpBlocked
        expr: |
          sum without (transport) (hopline_transport_clients{transport="tcp"})
            / (sum without (transport) (hopline_transport_clients{transport=~"tcp|udp"}) >= 10) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: >-
            Most installed games on {{ $labels.instance }} have fallen back to TCP. Open its game port for UDP too, in
            every firewall and forwarding rule on the way.
