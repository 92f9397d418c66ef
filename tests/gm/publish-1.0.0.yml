# Nightly and on demand: resolve what is due, push the record, and publish the site.
# On a push: only publish, so that there is time to correct a mistake.
#
# To publish from this repository: Settings > Pages > Source: GitHub Actions.
# To publish from a second, public repository: add the variable SITE_REPOSITORY (owner/name) and the
# secret SITE_TOKEN (a token that may write its contents), and serve its gh-pages branch.
name: Publish

on:
  schedule:
    - cron: "23 3 * * *" # UTC. Runs on the hour are the most often dropped.
  workflow_dispatch:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: publish
  cancel-in-progress: false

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
    env:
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
            */*) ;;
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
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          branch="$GITHUB_REF_NAME"
          for attempt in 1 2 3 4 5; do
            git fetch --quiet origin "$branch"
            git checkout --quiet --force --no-track -B "$branch" FETCH_HEAD
            git branch --unset-upstream 2>/dev/null || true
            fetched=$(git rev-parse HEAD)
            if [ "$GITHUB_EVENT_NAME" = push ]; then
              fieldpost build --no-resolve
            else
              fieldpost build
            fi
            if [ "$(git rev-parse HEAD)" = "$fetched" ] || git push --quiet origin "HEAD:$branch"; then
              exit 0
            fi
            echo "Attempt $attempt: the push was rejected. Dropping its commits and starting again."
          done
          echo "::error::The record could not be pushed, so nothing was published."
          exit 1

      - name: Push the site to its own repository
        if: vars.SITE_REPOSITORY != ''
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
          git add --all
          git commit --quiet --message "Publish the site"
          git push --quiet --force "$GITHUB_SERVER_URL/$SITE_REPOSITORY.git" gh-pages

      - if: vars.SITE_REPOSITORY == ''
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: site

  deploy:
    name: Deploy to Pages
    needs: build
    if: vars.SITE_REPOSITORY == ''
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write # to deploy
      id-token: write # to prove to Pages where the deployment comes from
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
