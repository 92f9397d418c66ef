# Nightly and on demand: read the mailbox, resolve what is due, publish the site and send notices.
# On a push: only publish, so that there is time to correct a mistake.
#
# To publish from this repository: Settings > Pages > Source: GitHub Actions.
# To publish from a second, public repository: add the variable SITE_REPOSITORY (owner/name) and the
# secret SITE_TOKEN (a token that may write its contents), and serve its gh-pages branch.
name: Publish

on:
  schedule:
    - cron: "23 3 * * *" # UTC. Runs on the hour are the most often dropped.
    # Between nights: read the mailbox, and publish only if a turn with a deadline moves on.
    - cron: "23 0,6-21/3 * * *"
  workflow_dispatch:
  push:
    branches: ["**"]

permissions: {}

concurrency:
  group: publish
  queue: max # or a push would cancel a nightly run that is waiting

env:
  # Where pip gets Fieldpost: git+https://HOST/OWNER/REPOSITORY@COMMIT, or a wheel.
  # Never the bare name, which is not ours in the package index.
  FIELDPOST_SOURCE: "SOURCE"

defaults:
  run:
    shell: bash

jobs:
  build:
    name: Resolve and build
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # to push the record of a resolved turn
      pages: write # to deploy
      id-token: write # to prove to Pages where the deployment comes from
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    environment: ${{ vars.SITE_REPOSITORY == '' && 'github-pages' || '' }}
    env:
      DAYTIME: ${{ github.event.schedule == '23 0,6-21/3 * * *' }}
      # Git asks gh for the token of the step that it runs in, so none is stored on disk.
      GIT_CONFIG_COUNT: "1"
      GIT_CONFIG_KEY_0: credential.helper
      GIT_CONFIG_VALUE_0: "!gh auth git-credential"
      GIT_AUTHOR_NAME: Fieldpost
      GIT_AUTHOR_EMAIL: nightly@fieldpost.invalid
      GIT_COMMITTER_NAME: Fieldpost
      GIT_COMMITTER_EMAIL: nightly@fieldpost.invalid
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0 # deadlines and receipts need the times of commits
          persist-credentials: false

      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.12"

      - name: Install Fieldpost
        run: |
          advice="Set FIELDPOST_SOURCE in this workflow to an address that GitHub can reach."
          case "$FIELDPOST_SOURCE" in
            */* | *.whl) ;;
            *) echo "::error::Fieldpost is never installed by its bare name. $advice"; exit 1 ;;
          esac
          if ! python -m pip install --quiet --constraint constraints.txt "$FIELDPOST_SOURCE"; then
            echo "::error::Fieldpost could not be installed. $advice"
            exit 1
          fi

      - name: Keep the campaign private
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          private=$(gh api "repos/$GITHUB_REPOSITORY" --jq .private)
          if [ "$private" != true ] && ! fieldpost check --public; then
            echo "::error::This repository is public, so anyone can read its orders, seed and keys." \
              "Make it private, and publish the site from a second repository (SITE_REPOSITORY)."
            exit 1
          fi

      - name: Resolve, push and build
        id: turn
        env:
          GH_TOKEN: ${{ github.token }}
          FIELDPOST_MAIL_PASSWORD: ${{ secrets.FIELDPOST_MAIL_PASSWORD }}
        run: |
          branch="$GITHUB_REF_NAME"
          for attempt in 1 2 3 4 5; do
            git fetch --quiet origin "$branch"
            git checkout --quiet --force --no-track -B "$branch" FETCH_HEAD
            git branch --unset-upstream 2>/dev/null || true
            fetched=$(git rev-parse HEAD)
            publish=true trouble=false
            if [ "$DAYTIME" = true ]; then
              fieldpost advance --daytime || trouble=true
              # Publishing because orders came would tell the enemy when they did.
              git diff --quiet --no-renames --diff-filter=A "$fetched" HEAD -- \
                '*/fingerprint.yaml' '*/pending.yaml' && publish=false
            elif [ "$GITHUB_EVENT_NAME" != push ]; then
              fieldpost advance || trouble=true
            fi
            if [ "$publish" = true ]; then
              fieldpost build --no-resolve
            fi
            if [ "$(git rev-parse HEAD)" = "$fetched" ] || git push --quiet origin "HEAD:$branch"; then
              printf 'publish=%s\ntrouble=%s\n' "$publish" "$trouble" >>"$GITHUB_OUTPUT"
              exit 0
            fi
            echo "Attempt $attempt: the push was rejected. Dropping its commits and starting again."
          done
          echo "::error::The record could not be pushed, so nothing was published."
          exit 1

      - name: Push the site to its own repository
        if: steps.turn.outputs.publish == 'true' && vars.SITE_REPOSITORY != ''
        env:
          GH_TOKEN: ${{ secrets.SITE_TOKEN }}
          SITE_REPOSITORY: ${{ vars.SITE_REPOSITORY }}
        run: |
          if [ -z "$GH_TOKEN" ]; then
            echo "::error::Add the secret SITE_TOKEN, a token that may write to $SITE_REPOSITORY."
            exit 1
          fi
          cd site
          touch .nojekyll
          git init --quiet --initial-branch=gh-pages
          git remote add origin "$GITHUB_SERVER_URL/$SITE_REPOSITORY.git"
          # GitHub keeps a custom domain in the branch that is about to be replaced.
          served=$(git ls-remote origin refs/heads/gh-pages)
          if [ -n "$served" ] && [ ! -e CNAME ]; then
            git fetch --quiet --depth=1 origin gh-pages
            git show FETCH_HEAD:CNAME >CNAME 2>/dev/null || rm CNAME
          fi
          git add --all
          git commit --quiet --message "Publish the site"
          git push --quiet --force origin gh-pages

      - id: artifact
        if: steps.turn.outputs.publish == 'true' && vars.SITE_REPOSITORY == ''
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: site

      # Pages names a deployment by a commit, and keeps the old files if it has seen that one before.
      # No two builds are sealed alike, so each gets an empty commit of its own, on a side branch.
      - name: Deploy to Pages
        if: steps.turn.outputs.publish == 'true' && vars.SITE_REPOSITORY == ''
        env:
          GH_TOKEN: ${{ github.token }}
          ARTIFACT: ${{ steps.artifact.outputs.artifact_id }}
        run: |
          what="Publish $(git rev-parse HEAD) in run $GITHUB_RUN_ID.$GITHUB_RUN_ATTEMPT"
          commit=$(git commit-tree "$(git mktree </dev/null)" -m "$what")
          git push --quiet --force origin "$commit:refs/heads/fieldpost-published"
          proof=$(curl --silent --show-error --fail --retry 3 "$ACTIONS_ID_TOKEN_REQUEST_URL" \
            --header "Authorization: Bearer $ACTIONS_ID_TOKEN_REQUEST_TOKEN" | jq --raw-output .value)
          deployments="repos/$GITHUB_REPOSITORY/pages/deployments"
          if ! gh api --silent "$deployments" --field "artifact_id=$ARTIFACT" \
            --raw-field "pages_build_version=$commit" --raw-field "oidc_token=$proof"; then
            echo "::error::Pages refused the site. Choose Settings > Pages > Source: GitHub Actions."
            exit 1
          fi
          for _ in $(seq 120); do
            state=$(gh api "$deployments/$commit" --jq .status) || state=unknown
            case "$state" in
              succeed) exit 0 ;;
              *_failed | *_cancelled | *_lost) break ;;
            esac
            sleep 5
          done
          echo "::error::Pages did not take the site ($state). Run this workflow again."
          exit 1

      - name: Send notices
        env:
          GH_TOKEN: ${{ github.token }}
          FIELDPOST_MAIL_PASSWORD: ${{ secrets.FIELDPOST_MAIL_PASSWORD }}
          FIELDPOST_NOTIFY: ${{ secrets.FIELDPOST_NOTIFY }}
          PUBLISHED: ${{ steps.turn.outputs.publish }}
        run: |
          before=$(git rev-parse HEAD)
          if [ "$PUBLISHED" = true ]; then only=(); else only=(--no-news); fi
          fieldpost notify "${only[@]}" || echo "::warning::Some notices wait for the next run."
          [ "$(git rev-parse HEAD)" != "$before" ] || exit 0
          for _ in 1 2 3 4 5; do
            git push --quiet origin "HEAD:$GITHUB_REF_NAME" && exit 0
            git pull --quiet --rebase origin "$GITHUB_REF_NAME" || break
          done
          echo "::warning::The list of notices could not be pushed, so some may be sent again."

      - name: Report what held a turn up
        if: steps.turn.outputs.trouble == 'true'
        run: |
          echo "::error::A turn is held up. The step 'Resolve, push and build' says why."
          exit 1
